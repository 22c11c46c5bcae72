/// A date picker without its pixels: what each day shows, and what a tap on it does.
///
/// The first tap picks the arrival, with as many nights as the guest had, so that there is always
/// a stay to price. The second picks the departure. Taps never give nights that cannot be booked.
package struct StayCalendar: Hashable, Sendable {
  package struct Cell: Hashable, Sendable, Identifiable {
    package enum Role: String, Sendable {
      case past, taken, free, checkIn, within, checkOut
      /// Too soon, or too far ahead.
      case closed
    }

    package let day: Day
    package let role: Role
    /// Whether a tap does anything. A taken night's morning can still be a departure.
    package let isEnabled: Bool
    /// The price of its night in a few characters, where the night is free and has one.
    package let price: String?
    /// What a screen reader says.
    package let label: String

    package var id: Day { day }
  }

  package struct Month: Hashable, Sendable {
    /// "June 2027".
    package let title: String
    /// How many cells of the first week, which starts on Monday, are empty.
    package let blanks: Int
    package let cells: [Cell]
    /// The first days of the months on either side. None is offered before today's, or after the last departure's.
    package let previous: Day?
    package let next: Day?
  }

  package let availability: Availability
  package private(set) var dates: StayDates?
  /// Whether the next tap is taken as the departure, where it can be one.
  package private(set) var isChoosingCheckOut: Bool

  /// Dates that cannot be booked are dropped.
  package init(availability: Availability, dates: StayDates?, isChoosingCheckOut: Bool = false) {
    self.availability = availability
    self.dates = dates.flatMap { availability.allows($0) ? $0 : nil }
    self.isChoosingCheckOut = isChoosingCheckOut && self.dates != nil
  }

  /// The values that a stepper for nights may take.
  package var nightRange: ClosedRange<Int> {
    dates.flatMap { availability.nights(from: $0.checkIn) }
      ?? availability.minNights...max(availability.minNights, availability.maxNights)
  }

  /// What the guest should do next, or the dates once they are settled.
  package var prompt: String {
    guard let dates else { return GuestText.chooseCheckIn }
    guard isChoosingCheckOut else { return dates.longText }
    let least = nightRange.lowerBound
    return least > 1 ? GuestText.chooseCheckOut(least: least) : GuestText.chooseCheckOut
  }

  /// Acts on a tap. `nights` is the length that a new arrival starts with, as far as it fits.
  package mutating func pick(_ day: Day, nights: Int) {
    if let stay = stay(leavingOn: day) {
      (dates, isChoosingCheckOut) = (stay, false)
    } else if startsStay(day), let range = availability.nights(from: day) {
      dates = StayDates(from: day, nights: range.nearest(to: nights))
      isChoosingCheckOut = true
    }
  }

  /// Moves the departure, as far as the free nights go.
  package mutating func setNights(_ nights: Int) {
    dates = dates.flatMap { StayDates(from: $0.checkIn, nights: nightRange.nearest(to: nights)) }
    isChoosingCheckOut = false
  }

  package mutating func clear() { (dates, isChoosingCheckOut) = (nil, false) }

  /// The month of a day, or else the nearest that is offered.
  package func month(of day: Day) -> Month {
    let lastDay = availability.open.last?.adding(days: 1) ?? .last
    let first = max(min(day, lastDay), availability.today).firstOfMonth
    let days = (first.number..<first.number + 31).map(Day.init(number:))
    let cells = Set(days).sorted().filter { $0.month == first.month }.map(cell)
    let next = first.adding(days: 31).firstOfMonth
    return Month(
      title: first.monthText, blanks: first.weekday, cells: cells,
      previous: first > availability.today ? first.adding(days: -1).firstOfMonth : nil,
      next: next > first && next <= lastDay ? next : nil)
  }

  private func stay(leavingOn day: Day) -> StayDates? {
    guard isChoosingCheckOut, let checkIn = dates?.checkIn else { return nil }
    let nights = checkIn.days(until: day)
    return nightRange.contains(nights) ? StayDates(from: checkIn, nights: nights) : nil
  }

  /// A day too soon after the arrival is a departure that is refused, not a new arrival.
  private func startsStay(_ day: Day) -> Bool {
    if isChoosingCheckOut, let nights = dates?.checkIn.days(until: day),
      nights > 0, nights < nightRange.lowerBound
    {
      return false
    }
    return availability.nights(from: day) != nil
  }

  private func cell(for day: Day) -> Cell {
    let canLeave = stay(leavingOn: day) != nil
    let isEnabled = canLeave || startsStay(day)
    let (role, state): (Cell.Role, String) =
      if day == dates?.checkIn {
        (.checkIn, "check-in")
      } else if day == dates?.checkOut {
        (.checkOut, "check-out")
      } else if dates?.includes(nightOf: day) == true {
        (.within, "in your stay")
      } else if day < availability.today {
        (.past, "past")
      } else if !availability.open.includes(nightOf: day) {
        (.closed, canLeave ? "check-out only" : "not open for booking")
      } else if availability.isTaken(nightOf: day) {
        (.taken, canLeave ? "check-out only" : "taken")
      } else {
        (.free, isEnabled ? "available" : whyNoArrival(on: day))
      }
    let price = priceTexts(ofNight: day)
    let label = "\(day.fullText), \(state)" + (price.map { ", \($0.exact)" } ?? "")
    return Cell(day: day, role: role, isEnabled: isEnabled, price: price?.short, label: label)
  }

  private func whyNoArrival(on day: Day) -> String {
    let rule = availability.arrivalRule(on: day)
    guard !rule.allowsArrival else { return "too few free nights" }
    return "check-in only on \(Wording.list(rule.arrivalDays.map(\.title), joinedBy: "or"))"
  }

  private func priceTexts(ofNight day: Day) -> (short: String, exact: String)? {
    guard day >= availability.today, !availability.isTaken(nightOf: day),
      let currency = availability.nightly?.currency, let price = availability.price(ofNight: day)
    else { return nil }
    return (currency.formatShort(price), currency.format(price))
  }
}
