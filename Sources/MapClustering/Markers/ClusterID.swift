/// Names a cluster at one zoom level. Its text, such as `z12-7776-6278`, is safe in a URL.
///
/// It means the same to every index with the same items and footprint, under the same filter.
public struct ClusterID: Hashable, Sendable {
  /// The level at which the cluster exists.
  public let zoom: ZoomLevel
  /// The grid cell that the cluster sits in.
  let column: UInt32
  let row: UInt32
}

extension ClusterID: LosslessStringConvertible {
  /// Reads exactly what ``description`` writes, and gives `nil` for any other text.
  public init?(_ description: String) {
    let numbers = description.dropFirst().split(separator: "-", maxSplits: 2).compactMap {
      UInt32($0)
    }
    guard numbers.count == 3 else { return nil }
    self.init(zoom: ZoomLevel(Double(numbers[0])), column: numbers[1], row: numbers[2])
    guard self.description == description else { return nil }
  }

  /// The id as text.
  public var description: String { "z\(zoom.value)-\(column)-\(row)" }
}
