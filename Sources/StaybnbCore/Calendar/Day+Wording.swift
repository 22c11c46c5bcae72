extension Day {
  private static let monthNames = [
    "January", "February", "March", "April", "May", "June", "July", "August", "September",
    "October", "November", "December",
  ]

  /// `June 2027`.
  package var monthText: String { "\(Self.monthNames[month - 1]) \(year)" }

  /// `13 June 2027`.
  package var longText: String { "\(day) \(monthText)" }

  /// `13 Jun`.
  package var shortText: String { "\(day) \(Self.monthNames[month - 1].prefix(3))" }
}
