import MapClustering

/// Where a catalogue is kept. Several threads and processes may use one store at once.
///
/// Where the database is locked, full or broken, a function throws a ``StayError`` of the kind
/// `unavailable`.
package protocol StayStore: CalendarStore, AttachmentStore {
  /// A number that changes whenever the stays or the settings do, whoever changed them.
  func revision() throws -> Int64

  func settings() throws -> CatalogSettings

  /// Whether there are no stays.
  func isEmpty() throws -> Bool

  /// Passes what search needs of each stay to `visit`, all as of one moment.
  func scanStays(_ visit: (StaySummary) throws -> Void) throws

  /// Passes each stay with its reviews to `visit`, in order of id, all as of one moment.
  func scanListings(_ visit: (Listing) throws -> Void) throws

  /// Such of these stays as exist, in the order given, without their reviews.
  func listings(_ ids: [Listing.ID]) throws -> [Listing]

  /// A stay with its reviews, newest first.
  func listing(_ id: Listing.ID) throws -> Listing?

  /// Runs `body` as one transaction: if it throws, or the process ends, nothing has changed.
  func edit<Result>(_ body: (any CatalogEditor) throws -> Result) throws -> Result

  /// Writes everything, as of one moment, to a new file. Throws where `path` is taken.
  func backUp(to path: String) throws
}

/// Reads and changes a catalogue inside one transaction.
package protocol CatalogEditor: CalendarEditor, AttachmentEditor {
  func save(_ settings: CatalogSettings) throws

  func stayCount() throws -> Int

  /// Adds a stay or replaces the one with its id. Stored reviews stay where it has none.
  func save(_ listing: Listing) throws

  /// Removes the stays that `shouldRemove` picks, with their reviews, and returns how many.
  /// Their bookings and blocks remain.
  @discardableResult
  func removeListings(where shouldRemove: (Listing.ID) -> Bool) throws -> Int

  /// Adds a review to those of a stay, which must exist.
  func add(_ review: Review, to stay: Listing.ID) throws

  func removeReviews(of stay: Listing.ID) throws
}

/// The columns of a stay that search keeps in memory.
package struct StaySummary: Sendable {
  package let id: Listing.ID
  package let title: String
  package let location: String?
  package let category: String?
  package let point: Coordinate
  package let price: Amount
  package let guests: Int
  package let amenityBits: UInt32
  package let rating: Double?
  package let reviewCount: Int
  package let nightRange: ClosedRange<Int>

  package init(
    id: Listing.ID, title: String, location: String?, category: String?, point: Coordinate,
    price: Amount, guests: Int, amenityBits: UInt32, rating: Double?, reviewCount: Int,
    nightRange: ClosedRange<Int>
  ) {
    self.id = id
    self.title = title
    self.location = location
    self.category = category
    self.point = point
    self.price = price
    self.guests = guests
    self.amenityBits = amenityBits
    self.rating = rating
    self.reviewCount = reviewCount
    self.nightRange = nightRange
  }
}
