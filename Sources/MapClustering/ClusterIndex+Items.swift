extension ClusterIndex {
  /// An index's items by position. Reading one is O(1).
  public struct Items: RandomAccessCollection, Sendable {
    @usableFromInline let given: [Item]
    /// For each position, the item's offset in the array that the index was built from.
    @usableFromInline package let order: [UInt32]

    @inlinable
    init(_ given: [Item], order: [UInt32]) {
      self.given = given
      self.order = order
    }

    /// Zero.
    @inlinable public var startIndex: Int { 0 }

    /// The number of items.
    @inlinable public var endIndex: Int { given.count }

    /// The item at a position, which must be one of `indices`.
    @inlinable public subscript(position: Int) -> Item { given[Int(order[position])] }
  }
}
