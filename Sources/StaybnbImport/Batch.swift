/// Rows that wait to be saved together, because a query for each would be slow.
struct Batch<Item> {
  private static var mostItems: Int { 200 }

  private var items: [Item] = []
  private var bytes = 0

  /// A few large rows fill a batch too, so that memory stays bounded.
  var isFull: Bool { items.count >= Self.mostItems || bytes >= ReadLimits.megabyte }

  mutating func append(_ item: Item, bytes size: Int) {
    items.append(item)
    bytes += size
  }

  /// Returns the items, and starts again.
  mutating func take() -> [Item] {
    defer { (items, bytes) = ([], 0) }
    return items
  }
}
