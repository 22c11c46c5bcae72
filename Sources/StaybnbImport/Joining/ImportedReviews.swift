import StaybnbCore

/// Saves reviews as they come. Those of one import replace what their stay had before it.
struct ImportedReviews {
  private let editor: any CatalogEditor
  private var renewed = Set<Listing.ID>()
  /// A 64-bit hash of each review so far, since their texts would not fit in memory.
  private var seen = Set<Int>()

  init(editor: any CatalogEditor) {
    self.editor = editor
  }

  /// A review that comes again is kept once.
  mutating func add(_ review: Review, to stay: Listing.ID) throws {
    var hasher = Hasher()
    hasher.combine(stay)
    hasher.combine(review)
    guard seen.insert(hasher.finalize()).inserted else { return }
    if renewed.insert(stay).inserted { try editor.removeReviews(of: stay) }
    try editor.add(review, to: stay)
  }
}
