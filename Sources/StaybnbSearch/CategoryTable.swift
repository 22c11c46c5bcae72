import StaybnbCore

/// The categories that have stays, and how a filter finds the stays of each.
struct CategoryTable: Sendable {
  struct Code {
    /// The category's number in a ``CatalogEntry``.
    let offset: UInt32
    /// Its bit among the cluster index's tags. A rare category has none, and this is zero.
    let tag: UInt64
  }

  /// The category with the most stays comes first, and equal ones go by name.
  let ranked: [StayCategory]
  /// Each category's tag, by its offset.
  private(set) var tags: [UInt64]
  private var codes: [StayCategory: Code] = [:]

  /// Takes how many stays each category has, in the order of their offsets.
  init(_ counts: [(category: StayCategory?, count: Int)]) {
    let named = counts.enumerated().compactMap { offset, tally in
      tally.category.map { (category: $0, offset: offset, count: tally.count) }
    }
    let sorted = named.sorted { left, right in
      left.count != right.count ? left.count > right.count : left.category.key < right.category.key
    }
    ranked = sorted.map(\.category)
    tags = Array(repeating: 0, count: counts.count)
    for (rank, entry) in sorted.enumerated() {
      let tag = Tags.category(rank: rank)
      tags[entry.offset] = tag
      codes[entry.category] = Code(offset: UInt32(entry.offset), tag: tag)
    }
  }

  /// Nil where no stay has the category.
  subscript(category: StayCategory) -> Code? { codes[category] }
}
