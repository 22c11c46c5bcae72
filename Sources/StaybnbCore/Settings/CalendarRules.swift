/// What limits the nights of every stay in a catalogue, besides those that are taken.
package struct CalendarRules: Hashable, Sendable {
  package static let longestGap = 14

  /// The last night that can be booked is this many days after today. Nil for no limit.
  package var bookingWindow: Int?
  /// The first day of arrival is this many days after today.
  package var noticeDays: Int
  /// How many nights stay free before and after each booking or block.
  package var gapNights: Int

  package init(bookingWindow: Int? = nil, noticeDays: Int = 0, gapNights: Int = 0) {
    self.bookingWindow = bookingWindow
    self.noticeDays = noticeDays
    self.gapNights = gapNights
  }

  /// Each value that is not allowed.
  var faults: [StayError.Fault] {
    let limits = [
      ("bookingWindow", bookingWindow, 1...3650), ("noticeDays", noticeDays, 0...365),
      ("gapNights", gapNights, 0...Self.longestGap),
    ]
    let faults = limits.compactMap { field, value, range -> StayError.Fault? in
      guard let value, !range.contains(value) else { return nil }
      return StayError.Fault(field, mustBe: "from \(range.lowerBound) to \(range.upperBound)")
    }
    guard faults.isEmpty, let bookingWindow, bookingWindow < noticeDays else { return faults }
    let expectation = "at least the \(Wording.count(noticeDays, "day")) of notice"
    return [StayError.Fault("bookingWindow", mustBe: expectation)]
  }

  package func openNights(today: Day) -> OpenNights {
    OpenNights(first: today.adding(days: noticeDays), last: bookingWindow.map(today.adding))
  }

  /// The dates with the free nights on either side. A trip fits where these meet no taken night.
  package func withGaps(_ dates: StayDates) -> StayDates {
    StayDates(
      from: dates.checkIn.adding(days: -gapNights), nights: dates.nights + 2 * gapNights) ?? dates
  }
}

/// The nights that are neither too soon nor too far ahead to be booked.
package struct OpenNights: Hashable, Sendable, Codable {
  package let first: Day
  /// Nil for no limit.
  package let last: Day?

  package init(first: Day, last: Day? = nil) {
    self.first = first
    self.last = last
  }

  package func includes(nightOf day: Day) -> Bool { first <= day && day <= last ?? day }

  package func includes(_ dates: StayDates) -> Bool {
    includes(nightOf: dates.checkIn) && includes(nightOf: dates.checkOut.adding(days: -1))
  }

  /// The other nights, from today on.
  func closedRuns(today: Day) -> [StayDates] {
    let tooSoon = StayDates(from: today, nights: today.days(until: first))
    let tooFar = last.flatMap { StayDates(from: $0.adding(days: 1), nights: .max) }
    return [tooSoon, tooFar].compactMap { $0 }
  }

  /// The days of arrival to try in place of that of `dates`, nearest first: up to `count` before it,
  /// and as many from it on. Both lists skip ahead to where as many nights are open.
  package func arrivals(around dates: StayDates, count: Int) -> (earlier: [Day], later: [Day]) {
    let dayBefore = dates.checkIn.adding(days: -1)
    let latest = min(dayBefore, last?.adding(days: 1 - dates.nights) ?? dayBefore)
    let soonest = max(first, dates.checkIn)
    return (
      (0..<count).map { latest.adding(days: -$0) }.filter(includes(nightOf:)),
      (0..<count).map(soonest.adding).filter(includes(nightOf:))
    )
  }
}
