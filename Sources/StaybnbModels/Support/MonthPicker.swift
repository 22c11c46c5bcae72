import StaybnbCore

/// A ``StayCalendar`` that is open at one month.
package struct MonthPicker: Hashable, Sendable {
  package internal(set) var calendar: StayCalendar
  private var shownDay: Day

  init(availability: Availability, dates: StayDates?) {
    calendar = StayCalendar(availability: availability, dates: dates)
    shownDay = calendar.dates?.checkIn ?? availability.today
  }

  package var month: StayCalendar.Month { calendar.month(of: shownDay) }

  /// The month's rows, each of seven places from Monday. Places outside the month are nil.
  package var weeks: [[StayCalendar.Cell?]] {
    let month = month
    return stride(from: -month.blanks, to: month.cells.count, by: 7).map { start in
      (start..<start + 7).map { month.cells.indices.contains($0) ? month.cells[$0] : nil }
    }
  }

  mutating func show(monthOf day: Day) { shownDay = day }

  /// Keeps the month, and the dates if they can still be booked.
  mutating func update(_ availability: Availability) {
    calendar = StayCalendar(
      availability: availability, dates: calendar.dates,
      isChoosingCheckOut: calendar.isChoosingCheckOut)
  }
}

/// A model whose dates are chosen on a month grid.
@MainActor
package protocol DateChoosing: AnyObject, Sendable {
  func pick(_ day: Day)
  func show(monthOf day: Day)
  func clearDates()
}
