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

extension StayDates {
  /// `13 June 2027 to 18 June 2027`.
  package var longText: String { "\(checkIn.longText) to \(checkOut.longText)" }

  /// `13 Jun – 18 Jun`.
  package var shortText: String { "\(checkIn.shortText) – \(checkOut.shortText)" }
}
