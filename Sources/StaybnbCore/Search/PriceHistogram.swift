/// How the nightly prices, or the totals, of some stays are spread.
public struct PriceHistogram: Hashable, Sendable, Codable {
  /// The width of each bar, which only the catalogue sets, and for totals the dates and party.
  /// The first starts at zero.
  public let step: Amount
  /// The stays in each bar. The last also holds all that cost more.
  public let counts: [Int]

  /// Makes a histogram.
  public init(step: Amount, counts: [Int]) {
    self.step = step
    self.counts = counts
  }
}
