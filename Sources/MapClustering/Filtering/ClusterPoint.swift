/// What the index knows of an item: where it is, and what filters can ask about it.
public struct ClusterPoint: Hashable, Sendable {
  /// The item's true place.
  public var coordinate: Coordinate
  /// A number in any unit, such as a price. Filters bound it, and markers report the lowest.
  public var value: Int64
  /// Up to 64 yes-or-no facts, one a bit, that filters can require or forbid.
  public var tags: UInt64

  /// Makes a point.
  public init(coordinate: Coordinate, value: Int64 = 0, tags: UInt64 = 0) {
    self.coordinate = coordinate
    self.value = value
    self.tags = tags
  }
}
