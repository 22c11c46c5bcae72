import StaybnbCore
import StaybnbDatabase

extension HostService {
  /// Runs an import as one transaction: if `body` throws, nothing has changed. A dry run gives the
  /// same result, and changes nothing.
  package func importCatalog<Result>(dryRun: Bool, _ body: (CatalogImport) throws -> Result) throws
    -> Result
  {
    var rehearsed: Result?
    do {
      return try database.write { transaction in
        let result = try body(CatalogImport(transaction, clock: clock))
        try transaction.removeUnusedPhotos()
        guard dryRun else { return result }
        rehearsed = result
        throw RollBack()
      }
    } catch let rollBack as RollBack {
      guard let rehearsed else { throw rollBack }
      return rehearsed
    }
  }

  /// Ends a dry run's transaction without a commit.
  private struct RollBack: Error {}
}

/// What an import does to the catalogue, whatever its files look like. Pass stays and reviews in
/// batches, because each call runs a few queries.
package final class CatalogImport {
  /// A catalogue has one currency, which cannot change once it has stays.
  package struct OtherCurrency: Error {}

  /// How many sample stays were removed. Real stays never join the sample's.
  package private(set) var removedSamples = 0
  /// Whether the catalogue had stays of its own before this import.
  package let hadStays: Bool
  package let today: Day

  private let transaction: Transaction
  private var settings: CatalogSettings
  /// The stays whose earlier reviews this import has removed.
  private var reviewed = Set<Listing.ID>()

  fileprivate init(_ transaction: Transaction, clock: WallClock) throws {
    self.transaction = transaction
    settings = try transaction.settings()
    today = settings.today(at: clock.now)
    if settings.isSample {
      let samples = try transaction.stayIDs()
      try transaction.removeListings(samples)
      removedSamples = samples.count
      settings.isSample = false
    }
    try transaction.save(settings)
    hadStays = try transaction.hasStays()
  }

  package var currency: Currency { settings.pricing.currency }

  /// Throws ``OtherCurrency`` where the catalogue had stays in another.
  package func use(_ currency: Currency) throws {
    guard currency != self.currency else { return }
    guard !hadStays else { throw OtherCurrency() }
    settings.pricing = settings.pricing.with(currency)
    try transaction.save(settings)
  }

  package func hasStays() throws -> Bool { try transaction.hasStays() }

  package func stayIDs() throws -> Set<Listing.ID> { Set(try transaction.stayIDs()) }

  /// Passes each stay's title to `visit`, which must not use the catalogue.
  package func scanTitles(_ visit: (Listing.ID, String) -> Void) throws {
    try transaction.scanSummaries { visit($0.id, $0.title) }
  }

  /// Those of the stays that exist, without their reviews.
  package func stored(_ ids: [Listing.ID]) throws -> [Listing.ID: Listing] {
    try transaction.listings(ids)
  }

  /// Adds the stays or replaces them. One that has no reviews keeps its stored ones.
  package func save(_ stays: [Listing]) throws { try transaction.save(stays) }

  /// The reviews of one import replace those that their stay had before it.
  package func add(_ reviews: [(stay: Listing.ID, review: Review)]) throws {
    try transaction.removeReviews(of: reviews.map(\.stay).filter { reviewed.insert($0).inserted })
    try transaction.add(reviews)
  }

  /// Replaces the nights that an earlier import blocked at each of these stays. Returns the
  /// bookings that clash, which still stand.
  package func block(_ runs: [Listing.ID: [StayDates]]) throws -> [Booking] {
    try transaction.setBlocks(runs, from: .catalog)
    return try transaction.bookings(clashingWith: runs, today: today)
  }

  /// Replaces the seasons of these stays, and keeps their other rates. Returns how many of the
  /// stays exist, and how many of those had other seasons before.
  package func replaceSeasons(_ seasons: [Listing.ID: [Season]]) throws -> (Int, changed: Int) {
    var (found, changed) = (0, 0)
    for batch in seasons.keys.sorted().batches {
      let stays = try stored(Array(batch)).values
      let updated = stays.compactMap { stay -> Listing? in
        var (stay, rates) = (stay, stay.rates ?? Rates())
        guard let given = seasons[stay.id], given != rates.seasons else { return nil }
        rates.seasons = given
        stay.rates = rates
        return stay
      }
      try save(updated)
      (found, changed) = (found + stays.count, changed + updated.count)
    }
    return (found, changed)
  }

  /// Removes all other stays and keeps their bookings. Returns how many there were, and how many
  /// of them have a booking that is not over.
  package func removeStays(except kept: Set<Listing.ID>) throws -> (count: Int, booked: Int) {
    let others = try transaction.stayIDs().filter { !kept.contains($0) }
    let booked = Set(try transaction.confirmedBookings(of: others, from: today).map(\.listing))
    try transaction.removeListings(others)
    return (others.count, booked.count)
  }

  package func photoNames() throws -> Set<PhotoName> { Set(try transaction.photoNames()) }

  /// Keeps a photo for as long as a stay shows it.
  package func savePhoto(_ bytes: [UInt8], as name: PhotoName) throws {
    try transaction.savePhoto(bytes, as: name)
  }

  /// Adds an outline in place of any nearby one with its name.
  package func save(_ outline: Outline) throws { try transaction.save(outline) }
}
