import StaybnbCore

/// The categories that have stays, and how a filter finds the stays of each.
struct CategoryTable: Sendable {
  struct Code {
    /// Its place in ``CategoryTable/ranked``.
    let rank: Int
    /// Its bit among the cluster index's tags. A rare category has none, and this is zero.
    var tag: UInt64 { Tags.category(rank: rank) }
  }

  /// What the numbers in the entries stand for. Several spellings may be one category.
  let spellings: Numbering<String>
  /// The category with the most stays comes first, and equal ones go by name.
  let ranked: [StayCategory]
  private let codes: [StayCategory: Code]
  private let codesBySpelling: [Code?]

  init(_ spellings: Numbering<String>, of entries: [CatalogEntry]) {
    var uses = [Int](repeating: 0, count: spellings.values.count)
    for entry in entries { uses[Int(entry.category)] += 1 }
    let categories = spellings.values.map { StayCategory($0) }
    var counts: [StayCategory: Int] = [:]
    for case (let category?, let count) in zip(categories, uses) where count > 0 {
      counts[category, default: 0] += count
    }
    self.spellings = spellings
    ranked = counts.sorted { ($1.value, $0.key.key) < ($0.value, $1.key.key) }.map(\.key)
    let codes = Dictionary(uniqueKeysWithValues: ranked.enumerated().map { ($1, Code(rank: $0)) })
    self.codes = codes
    codesBySpelling = categories.map { $0.flatMap { codes[$0] } }
  }

  /// Nil where no stay has the category.
  subscript(category: StayCategory) -> Code? { codes[category] }

  /// Nil for a stay without a category.
  func code(of entry: CatalogEntry) -> Code? { codesBySpelling[Int(entry.category)] }
}
