/// One page of a long list, for keyset pagination.
package struct Page<Item, Key> {
  package let items: [Item]
  /// What to pass as `after` for the next page, or nil where the list has ended.
  package let next: Key?

  /// A page that is shorter than `limit` is the last.
  init(_ items: [Item], lastKey: Key?, limit: Int) {
    self.items = items
    next = items.count < limit ? nil : lastKey
  }

  /// Fetches page after page, and passes each item to `visit`.
  package static func forEachItem(
    fetch: (_ after: Key?) throws -> Page, visit: (Item) throws -> Void
  ) throws {
    var key: Key?
    repeat {
      let page = try fetch(key)
      for item in page.items { try visit(item) }
      key = page.next
    } while key != nil
  }
}
