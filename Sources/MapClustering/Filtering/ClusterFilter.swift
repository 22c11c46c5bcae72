/// Which items a query sees. An item must meet every condition.
public struct ClusterFilter: Hashable, Sendable {
  /// Every item matches.
  public static let all = ClusterFilter()

  /// The range that an item's value must lie in, or `nil` for any.
  public var values: ClosedRange<Int64>?
  /// The tag bits that an item must all have.
  public var requiredTags: UInt64
  /// The tag bits that an item must have none of.
  public var forbiddenTags: UInt64
  /// The positions that may match, or `nil` for any. It carries conditions that values and tags
  /// cannot express, such as a text search.
  public var subset: PositionSet?

  /// Makes a filter.
  public init(
    values: ClosedRange<Int64>? = nil, requiredTags: UInt64 = 0, forbiddenTags: UInt64 = 0,
    subset: PositionSet? = nil
  ) {
    self.values = values
    self.requiredTags = requiredTags
    self.forbiddenTags = forbiddenTags
    self.subset = subset
  }

  var asksAboutPoints: Bool { values != nil || requiredTags != 0 || forbiddenTags != 0 }

  var matchesEverything: Bool { !asksAboutPoints && subset == nil }
}
