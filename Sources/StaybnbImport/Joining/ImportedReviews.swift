import StaybnbBackend
import StaybnbCore

/// Saves reviews in batches as they come.
struct ImportedReviews {
  private let catalog: CatalogImport
  private var pending = Batch<(stay: Listing.ID, review: Review)>()
  /// A 64-bit hash of each review so far, since their texts would not fit in memory.
  private var seen = Set<Int>()

  init(catalog: CatalogImport) {
    self.catalog = catalog
  }

  /// A review that comes again is kept once.
  mutating func add(_ review: Review, to stay: Listing.ID) throws {
    var hasher = Hasher()
    hasher.combine(stay)
    hasher.combine(review)
    guard seen.insert(hasher.finalize()).inserted else { return }
    pending.append((stay, review), bytes: review.text.utf8.count + (review.author?.utf8.count ?? 0))
    if pending.isFull { try savePending() }
  }

  mutating func savePending() throws { try catalog.add(pending.take()) }
}
