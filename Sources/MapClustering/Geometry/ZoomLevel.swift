/// A whole zoom level from 0 to 19, at which the world is 256 x 2^level points wide.
public struct ZoomLevel: Hashable, Comparable, Sendable {
  /// The last level. Clusters that remain here are stacked.
  public static let deepest = ZoomLevel(.infinity)

  /// The level, from 0 to 19.
  public let value: Int

  /// Rounds a zoom down and brings it into range. NaN becomes 0.
  public init(_ zoom: Double) {
    value = Int(zoom.clamped(to: 0...19))
  }

  /// Whether the first level is further out than the second.
  public static func < (lhs: ZoomLevel, rhs: ZoomLevel) -> Bool { lhs.value < rhs.value }
}
