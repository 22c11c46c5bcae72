import StaybnbCore
import StaybnbDatabase

extension HostService {
  /// Starts an import. It takes no lock, and changes nothing until ``CatalogImport/apply()``.
  package func beginImport() throws -> CatalogImport { try CatalogImport(host: self) }
}

/// What an import does to the catalogue, whatever its files look like. It answers as if its changes
/// had been made, but only stages them. Pass stays and reviews in batches, because each call runs a
/// few queries.
package final class CatalogImport {
  /// A catalogue has one currency, which cannot change once it has stays.
  package struct OtherCurrency: Error {}

  /// What an edit came to.
  package enum Outcome {
    case added, changed, unchanged
    /// It undid an earlier edit of this import.
    case changedBack
  }

  /// How many sample stays go. Real stays never join the sample's.
  package let removedSamples: Int
  /// Whether the catalogue had stays of its own before this import.
  package let hadStays: Bool
  package let today: Day
  package private(set) var currency: Currency
  /// The stay that each id stands for, where a file gave it that id after its first import.
  package private(set) var aliases: [Listing.ID: Listing.ID]
  /// What hosts have chosen before, by a key for a table's headings.
  package let columnChoices: [String: [String]]

  let host: HostService
  let staged = StagedCatalog()
  private(set) var newAliases: [Listing.ID: Listing.ID] = [:]
  private(set) var newColumnChoices: [String: [String]] = [:]
  private(set) var blocks: [Listing.ID: [StayDates]] = [:]
  private(set) var outlines: [Outline] = []
  private(set) var removals: [Listing.ID] = []
  /// The stored photos that staged stays may show.
  private(set) var photosReliedOn = Set<PhotoName>()

  fileprivate init(host: HostService) throws {
    self.host = host
    let settings: CatalogSettings
    (settings, removedSamples, hadStays, aliases, columnChoices) = try host.database.read {
      let settings = try $0.settings()
      return try (
        settings, settings.isSample ? $0.stayIDs().count : 0, !settings.isSample && $0.hasStays(),
        $0.aliases(), $0.columnChoices()
      )
    }
    today = settings.today(at: host.clock.now)
    currency = settings.pricing.currency
  }

  /// Throws ``OtherCurrency`` where the catalogue had stays in another.
  package func use(_ currency: Currency) throws {
    guard currency == self.currency || !hadStays else { throw OtherCurrency() }
    self.currency = currency
  }

  // MARK: Reading

  package var hasStays: Bool { hadStays || !staged.isEmpty }

  package func stayIDs() throws -> Set<Listing.ID> {
    Set(try readOwnStays { try $0.stayIDs() } ?? []).union(staged.stayIDs)
  }

  /// Passes each stay to `visit`, which must not use the catalogue.
  package func scanSummaries(_ visit: (StaySummary) -> Void) throws {
    try readOwnStays { try $0.scanSummaries { if !staged.has($0.id) { visit($0) } } }
    try staged.scanSummaries(visit)
  }

  /// Those of the stays that exist, without the reviews that they had before this import.
  package func stays(_ ids: [Listing.ID]) throws -> [Listing.ID: Listing] {
    var stays = try readOwnStays { try $0.listings(ids) } ?? [:]
    for id in ids { stays[id] = try staged.stay(id) ?? stays[id] }
    return stays
  }

  package func stayBeforeImport(_ id: Listing.ID) throws -> Listing? {
    try readOwnStays { try $0.listing(id) } ?? nil
  }

  /// The stays that have a feed, or a booking or block that is not over. Some may have been removed.
  package func staysInUse() throws -> Set<Listing.ID> {
    try host.database.read { try $0.staysInUse(from: today) }
  }

  package func photoNames() throws -> Set<PhotoName> {
    photosReliedOn = Set(try readOwnStays { try $0.photoNames() } ?? [])
    return photosReliedOn.union(staged.photoNames)
  }

  /// Nil where the database had no stays, or only those of the sample.
  @discardableResult
  private func readOwnStays<Result>(_ body: (Transaction) throws -> Result) throws -> Result? {
    hadStays ? try host.database.read(body) : nil
  }

  // MARK: Staging

  /// Adds or changes stays, whose ids must all differ. `change` is given a position in `ids` and
  /// that stay, if it exists, and returns what the stay is to be, or nil to leave it. A stay that is
  /// given no reviews keeps its stored ones.
  @discardableResult
  package func edit(_ ids: [Listing.ID], _ change: (Int, Listing?) throws -> Listing?) throws
    -> [Outcome?]
  {
    let stored = try readOwnStays { try $0.versionedListings(ids) } ?? [:]
    var storedReviews: [Listing.ID: [Review]]?
    return try ids.enumerated().map { position, id in
      guard stored[id] != nil || staged.has(id) else {
        guard let stay = try change(position, nil) else { return nil }
        try staged.add(stay, replacing: nil)
        return .added
      }
      let (original, current) = (stored[id], try staged.stay(id))
      guard var stay = try change(position, current ?? original?.stay) else { return nil }
      if original != nil, !stay.reviews.isEmpty {
        storedReviews = try storedReviews ?? host.database.read { try $0.reviews(of: ids) }
        if Review.newestFirst(stay.reviews) == storedReviews?[id] { stay.reviews = [] }
      }
      if let current, stay.isIdentical(to: current) { return .unchanged }
      if let original, stay.isIdentical(to: original.stay) {
        staged.drop(id)
        return current == nil ? .unchanged : .changedBack
      }
      try staged.add(stay, replacing: original)
      return .changed
    }
  }

  /// Replaces the seasons of these stays, and keeps their other rates. Returns how many of the
  /// stays exist, and how many of those had other seasons before.
  package func replaceSeasons(_ seasons: [Listing.ID: [Season]]) throws -> (Int, changed: Int) {
    let outcomes = try seasons.keys.sorted().batches.flatMap { batch in
      try edit(Array(batch)) { _, stay in
        guard var stay else { return nil }
        var rates = stay.rates ?? Rates()
        rates.seasons = seasons[stay.id] ?? []
        stay.rates = rates
        return stay
      }
    }
    return (outcomes.filter { $0 != nil }.count, outcomes.filter { $0 == .changed }.count)
  }

  /// The reviews of one import replace those that their stay had before it.
  package func add(_ reviews: [(stay: Listing.ID, review: Review)]) throws {
    try staged.add(reviews)
  }

  /// Replaces the nights that an earlier import blocked at each of these stays.
  package func block(_ runs: [Listing.ID: [StayDates]]) { blocks = runs }

  /// Removes all other stays and keeps their bookings. Returns how many there are, and how many
  /// of them have a booking that is not over.
  package func removeStays(except kept: Set<Listing.ID>) throws -> (count: Int, booked: Int) {
    removals = Array(try stayIDs().subtracting(kept))
    let bookings = try host.database.read { try $0.standingBookings(of: removals, from: today) }
    return (removals.count, Set(bookings.map(\.listing)).count)
  }

  /// Keeps a photo for as long as a stay shows it.
  package func savePhoto(_ bytes: [UInt8], as name: PhotoName) throws {
    try staged.addPhoto(bytes, as: name)
  }

  /// Adds an outline in place of any nearby one with its name.
  package func save(_ outline: Outline) { outlines.append(outline) }

  /// Makes `alias` stand for a stay, in this import and in later ones.
  package func save(alias: Listing.ID, of stay: Listing.ID) {
    (aliases[alias], newAliases[alias]) = (stay, stay)
  }

  /// Each choice is one line of text.
  package func remember(_ choices: [String], forHeadings key: String) {
    newColumnChoices[key] = choices
  }
}

extension Listing {
  /// Equal categories may still be spelt differently.
  fileprivate func isIdentical(to other: Listing) -> Bool {
    self == other && category?.rawValue == other.category?.rawValue
  }
}

extension Review {
  /// The order in which the database gives them.
  fileprivate static func newestFirst(_ reviews: [Review]) -> [Review] {
    reviews.sorted { ($0.date?.number ?? .min) > ($1.date?.number ?? .min) }
  }
}
