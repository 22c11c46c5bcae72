/// Where bookings and blocked nights are kept. They outlive the stays that they are for.
///
/// Where the database is locked, full or broken, a function throws a ``StayError`` of the kind
/// `unavailable`.
package protocol CalendarStore: Sendable {
  /// Runs `body` on the calendars as they are at one moment. It never waits for a writer.
  func readCalendars<Result>(_ body: (any CalendarReader) throws -> Result) throws -> Result

  /// Runs `body` as one transaction, while no other writer runs in any process. What it changed is
  /// on disk when this returns; if it throws, nothing has changed.
  func editCalendars<Result>(_ body: (any CalendarEditor) throws -> Result) throws -> Result
}

/// A way to find one booking.
package enum BookingKey {
  case token(SecretToken)
  case reference(String)
  /// The idempotency key of the request that made it.
  case requestKey(String)
}

package protocol CalendarReader {
  func settings() throws -> CatalogSettings

  /// A stay without its reviews.
  func listing(_ id: Listing.ID) throws -> Listing?

  func booking(_ key: BookingKey) throws -> Booking?

  /// Passes each booking to `visit`, cancelled ones too, in order of check-in.
  func scanBookings(_ visit: (Booking) throws -> Void) throws

  /// A stay's confirmed bookings and blocks, in order of their first night. They may overlap.
  func holds(of stay: Listing.ID) throws -> [Hold]

  /// The stays whose holds have changed since `revision`, and the revision to ask with next time.
  /// Revision 0 gives every stay that ever had a hold.
  func changedCalendars(since revision: Int64) throws -> (stays: [Listing.ID], revision: Int64)

  /// The feeds of one stay, or of all, in order of stay and name.
  func feeds(of stay: Listing.ID?) throws -> [Feed]

  /// The secret in the address of a stay's own calendar, once it has been given one.
  func calendarToken(of stay: Listing.ID) throws -> SecretToken?

  func stay(withCalendarToken token: SecretToken) throws -> Listing.ID?
}

package protocol CalendarEditor: CalendarReader {
  /// Stores a confirmed booking. Throws `datesTaken` where another has one of its nights, which
  /// the database itself must enforce.
  func add(_ booking: Booking, requestKey: String) throws

  /// Frees a confirmed booking's nights, and keeps its record.
  func markCancelled(_ booking: Booking) throws

  /// Replaces what `source` blocks of a stay. The runs may overlap and come in any order.
  func setBlocks(_ runs: [StayDates], of stay: Listing.ID, from source: BlockSource) throws

  /// Adds a feed, or replaces the one with its stay and name. Its blocks are set apart from this.
  func save(_ feed: Feed) throws

  /// Removes a feed with its blocks.
  func remove(_ feed: Feed) throws

  /// Replaces the stay's earlier token, if any.
  func setCalendarToken(_ token: SecretToken, of stay: Listing.ID) throws
}
