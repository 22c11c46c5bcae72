/// The nights of a stay: from check-in up to, but not including, check-out.
public struct StayDates: Hashable, Sendable {
  /// The day of arrival, and so the first night.
  public let checkIn: Day
  /// The day of departure, whose night is free for the next guest.
  public let checkOut: Day

  /// Makes the dates, or throws where check-out is not after check-in.
  public init(checkIn: Day, checkOut: Day) throws(StayError) {
    guard checkIn < checkOut else {
      throw StayError(.againstRules, "checkOut must be after checkIn", field: "checkOut")
    }
    self.checkIn = checkIn
    self.checkOut = checkOut
  }

  /// The number of nights, at least 1.
  public var nights: Int { checkIn.days(until: checkOut) }
}
