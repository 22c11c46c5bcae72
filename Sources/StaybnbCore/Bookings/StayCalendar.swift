/// A date picker without its pixels: what each day shows, and what a tap on it does.
///
/// The first tap picks the arrival, with as many nights as the guest had, so that there is always
/// a stay to price. The second picks the departure. Taps never give nights that cannot be booked.
package struct StayCalendar: Hashable, Sendable {
  package struct Cell: Hashable, Sendable, Identifiable {
    package enum Role: String, Sendable {
      case past, taken, free, checkIn, within, checkOut
    }

    package let day: Day
    package let role: Role
    /// Whether a tap does anything. A taken night's morning can still be a departure.
    package let isEnabled: Bool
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
    /// The first days of the months on either side. No month before today's is offered.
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
    return isChoosingCheckOut ? GuestText.chooseCheckOut : dates.longText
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

  /// The month of a day, or today's where that is later.
  package func month(of day: Day) -> Month {
    let first = max(day, availability.today).firstOfMonth
    let days = (first.number..<first.number + 31).map(Day.init(number:))
    let cells = Set(days).sorted().filter { $0.month == first.month }.map(cell)
    let next = first.adding(days: 31).firstOfMonth
    return Month(
      title: first.monthText, blanks: first.weekday, cells: cells,
      previous: first > availability.today ? first.adding(days: -1).firstOfMonth : nil,
      next: next > first ? next : nil)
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
      } else if availability.isTaken(nightOf: day) {
        (.taken, canLeave ? "check-out only" : "taken")
      } else {
        (.free, isEnabled ? "available" : "too few free nights")
      }
    let label = "\(day.fullText), \(state)"
    return Cell(day: day, role: role, isEnabled: isEnabled, label: label)
  }
}
