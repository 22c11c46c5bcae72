import Foundation

extension Day {
  private static let monthNames = [
    "January", "February", "March", "April", "May", "June", "July", "August", "September",
    "October", "November", "December",
  ]

  /// In the order of ``weekday``.
  package static let weekdayNames = [
    "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday",
  ]

  /// `June 2027`.
  package var monthText: String { "\(Self.monthNames[month - 1]) \(year)" }

  /// `13 June 2027`.
  package var longText: String { "\(day) \(monthText)" }

  /// `Sunday 13 June 2027`.
  package var fullText: String { "\(Self.weekdayNames[weekday]) \(longText)" }

  /// `13 Jun`.
  package var shortText: String { "\(day) \(Self.monthNames[month - 1].prefix(3))" }
}

extension Date {
  /// `14:05`.
  package func clockText(in zone: TimeZone) -> String {
    let seconds = timeIntervalSince1970 + Double(zone.secondsFromGMT(for: self))
    let minutes = (Int(exactly: (seconds / 60).rounded(.down)) ?? 0) % 1440
    return [minutes / 60, minutes % 60].map { String(100 + $0).suffix(2) }.joined(separator: ":")
  }

  /// `14:05 on 13 June 2027 (Lisbon time)`.
  package func longText(in zone: TimeZone) -> String {
    let city = zone.identifier.split(separator: "/").last ?? ""
    let isPlace = zone.identifier.contains("/") && !zone.identifier.hasPrefix("Etc/")
    let name = isPlace ? city.replacingOccurrences(of: "_", with: " ") + " time" : String(city)
    return "\(clockText(in: zone)) on \(Day(self, in: zone).longText) (\(name))"
  }
}

extension StayDates {
  /// `13 June 2027 to 18 June 2027`.
  package var longText: String { "\(checkIn.longText) to \(checkOut.longText)" }

  /// `13 Jun – 18 Jun`.
  package var shortText: String { "\(checkIn.shortText) – \(checkOut.shortText)" }
}
