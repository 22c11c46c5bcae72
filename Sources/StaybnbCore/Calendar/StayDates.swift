/// The nights of a stay: from check-in up to, but not including, check-out.
public struct StayDates: Hashable, Sendable {
  /// The day of arrival, and so the first night.
  public let checkIn: Day
  /// The day of departure, whose night is free for the next guest.
  public private(set) var checkOut: Day

  /// Makes the dates, or throws where check-out is not after check-in.
  public init(checkIn: Day, checkOut: Day) throws(StayError) {
    guard checkIn < checkOut else {
      throw StayError(.againstRules, "checkOut must be after checkIn", field: "checkOut")
    }
    self.checkIn = checkIn
    self.checkOut = checkOut
  }

  /// Makes the dates, or nil where there would be no night.
  package init?(from checkIn: Day, nights: Int) {
    try? self.init(checkIn: checkIn, checkOut: checkIn.adding(days: nights))
  }

  /// The number of nights, at least 1.
  public var nights: Int { checkIn.days(until: checkOut) }

  /// Whether both need the same night. One guest may arrive on the day that another leaves.
  public func overlaps(_ other: StayDates) -> Bool {
    checkIn < other.checkOut && other.checkIn < checkOut
  }

  package func includes(nightOf day: Day) -> Bool { checkIn <= day && day < checkOut }

  /// Throws where the first night is over.
  package func checkIsAhead(of today: Day) throws(StayError) {
    guard checkIn < today else { return }
    throw StayError(.againstRules, GuestText.checkInHasPassed(today: today), field: "checkIn")
  }

  /// Throws where the last night is over.
  package func checkIsNotOver(on today: Day) throws(StayError) {
    guard checkOut <= today else { return }
    throw StayError(.againstRules, "those nights are over: today is \(today)")
  }

  /// The same nights as the fewest runs, in order.
  package static func merged(_ runs: [StayDates]) -> [StayDates] {
    runs.sorted { $0.checkIn < $1.checkIn }.reduce(into: []) { merged, run in
      guard let last = merged.last, run.checkIn <= last.checkOut else { return merged.append(run) }
      merged[merged.count - 1].checkOut = max(last.checkOut, run.checkOut)
    }
  }
}

extension StayDates: Codable {
  /// Reads `checkIn` and `checkOut`, with the same check as the memberwise initialiser.
  public init(from decoder: any Decoder) throws {
    let fields = try decoder.container(keyedBy: CodingKeys.self)
    try self.init(
      checkIn: fields.decode(Day.self, forKey: .checkIn),
      checkOut: fields.decode(Day.self, forKey: .checkOut))
  }

  private enum CodingKeys: CodingKey {
    case checkIn, checkOut
  }
}
