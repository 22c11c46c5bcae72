import Foundation

extension Day {
  /// The day that clocks in `zone` show at an instant, kept within the years 1 to 9999.
  public init(_ instant: Date, in zone: TimeZone) {
    let seconds = instant.timeIntervalSince1970 + Double(zone.secondsFromGMT(for: instant))
    self.init(number: Int(exactly: (seconds / 86_400).rounded(.down)) ?? 0)
  }

  /// The instant at which it begins in `zone`.
  package func start(in zone: TimeZone) -> Date {
    let inGreenwich = Date(timeIntervalSince1970: Double(number) * 86_400)
    let near = inGreenwich - Double(zone.secondsFromGMT(for: inGreenwich))
    return inGreenwich - Double(zone.secondsFromGMT(for: near))
  }
}
