/// Other dates to offer, where no stay is free on those that a guest asked for.
public struct NearbyDates: Hashable, Sendable, Codable {
  /// The nights.
  public let dates: StayDates
  /// How many stays the same search finds on them.
  public let total: Int

  /// Makes an offer of dates.
  public init(dates: StayDates, total: Int) {
    self.dates = dates
    self.total = total
  }
}
