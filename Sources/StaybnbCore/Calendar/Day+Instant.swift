import Foundation

extension Day {
  /// The day that clocks in `zone` show at an instant, kept within the years 1 to 9999.
  public init(_ instant: Date, in zone: TimeZone) {
    let seconds = instant.timeIntervalSince1970 + Double(zone.secondsFromGMT(for: instant))
    self.init(number: Int(exactly: (seconds / 86_400).rounded(.down)) ?? 0)
  }

  /// The instant at which it begins in `zone`.
  package func start(in zone: TimeZone) -> Date? {
    var calendar = Calendar(identifier: .gregorian)
    calendar.timeZone = zone
    return calendar.date(from: DateComponents(year: year, month: month, day: day))
  }
}
