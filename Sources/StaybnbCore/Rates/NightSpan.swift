/// Up to 64 consecutive nights of a trip, one bit for each, so that a few instructions find those
/// in a season, however many they are.
struct NightSpan: Sendable {
  /// Yearly edges have codes below this, and edges with a year above it.
  private static var firstDatedCode: Int { 400 }
  /// Enough to lift the number of a day in year 1 above those.
  private static var datedOffset: Int { 720_000 }

  let first: Day
  let count: Int
  /// A bit for each night, the first night's lowest.
  let all: UInt64
  /// The Friday and Saturday nights.
  let weekend: UInt64
  private let yearlyCode: Int

  /// Splits a trip's nights wherever the days of the year are not consecutive.
  static func spans(from checkIn: Day, nights: Int) -> [NightSpan] {
    var (spans, done): ([NightSpan], Int) = ([], 0)
    while done < nights {
      let span = NightSpan(from: checkIn.adding(days: done), atMost: nights - done)
      spans.append(span)
      done += span.count
    }
    return spans
  }

  /// A season's edge as one number that is not negative.
  static func code(of edge: Season.Edge) -> Int {
    switch edge {
    case .yearly(let day): day.ordinal
    case .once(let day): day.number + datedOffset
    }
  }

  init(from first: Day, atMost nights: Int) {
    let dayOfYear = MonthDay(first)
    self.first = first
    count = min(nights, 64, dayOfYear.daysUntilJump)
    all = .max >> (64 - count)
    yearlyCode = dayOfYear.ordinal
    weekend = (0..<count).reduce(0) { bits, night in
      let weekday = Weekday(rawValue: (first.weekday + night) % 7)
      return weekday?.hasWeekendNight == true ? bits | 1 << night : bits
    }
  }

  @inline(__always)
  func nights(in season: Tariff.SeasonEntry) -> UInt64 {
    let start = season.from < Self.firstDatedCode ? yearlyCode : first.number &+ Self.datedOffset
    let (begun, ended) = (nights(from: season.from &- start), nights(from: season.until &- start))
    let runsOverNewYear = season.until < season.from
    return all & (runsOverNewYear ? begun | ~ended : begun & ~ended)
  }

  @inline(__always)
  private func nights(from offset: Int) -> UInt64 { offset < 64 ? .max &<< max(0, offset) : 0 }
}
