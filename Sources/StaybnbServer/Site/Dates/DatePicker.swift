import StaybnbCore

/// Two months of a `StayCalendar` as markup, of which a narrow screen shows the first. Encoded, it
/// is what a script swaps in after a tap.
///
/// The browser keeps nothing but `state`, and sends it back with what the guest has done since.
struct DatePicker {
  private(set) var calendar: StayCalendar
  /// The length of stay, which outlasts the dates. It is always one that the calendar takes.
  private(set) var nights: Int
  /// The dates that were asked for and cannot be had, until the guest chooses something else.
  private(set) var lapsedDates: StayDates?
  /// Why the last tap did nothing.
  private var refusal: String?
  private var shown: Day

  /// Reads `choosing` and `month`, then acts on each `pick`, `length`, `show` and `clear` in turn.
  init(availability: Availability, dates: StayDates?, nights: Int, parameters: Parameters)
    throws(StayError)
  {
    calendar = StayCalendar(
      availability: availability, dates: dates,
      isChoosingCheckOut: parameters.text("choosing") != nil)
    self.nights = nights
    lapsedDates = calendar.dates == nil ? dates : nil
    shown = try parameters.value("month") ?? dates?.checkIn ?? availability.today
    for item in parameters.items { try act(on: Parameters([item])) }
    self.nights = calendar.dates?.nights ?? calendar.nightRange.nearest(to: self.nights)
  }

  /// The picker of a search, in which every night that the catalogue has opened is free.
  init(searching catalog: CatalogOverview, parameters: Parameters) throws(StayError) {
    let dates = try StayDates(parameters)
    try self.init(
      availability: Availability(searching: catalog), dates: dates, nights: dates?.nights ?? 1,
      parameters: parameters)
  }

  private mutating func act(on action: Parameters) throws(StayError) {
    if let day: Day = try action.value("pick") { pick(day) }
    if let day: Day = try action.value("show") { (shown, refusal) = (day, nil) }
    if action.text("clear") != nil {
      calendar.clear()
      (lapsedDates, refusal) = (nil, nil)
    }
    if let length = try action.integer("length", in: 1...Int(Int32.max)) {
      calendar.setNights(length)
      (nights, lapsedDates, refusal) = (length, nil, nil)
    }
    nights = calendar.dates?.nights ?? nights
  }

  private mutating func pick(_ day: Day) {
    let before = calendar
    calendar.pick(day, nights: nights)
    let isRefused = calendar == before && day != calendar.dates?.checkIn
    refusal = isRefused ? calendar.refusal(of: day) : nil
    if !isRefused { lapsedDates = nil }
  }

  /// Why ``lapsedDates`` cannot be had.
  var lapse: String? { lapsedDates.flatMap(calendar.availability.reason(against:)) }

  var html: HTML {
    """
    <div class="date-picker needs-script" data-state="\(state)">
      <div class="date-months">\(months)</div>
      <div class="date-status">
        <p aria-live="polite">\(prompt)</p>
        <button class="button is-quiet" type="button" name="clear" value="1">Clear dates</button>
      </div>
    </div>
    """
  }

  private var state: String {
    let dates = calendar.dates ?? lapsedDates
    let view: Parameters = [
      "nights": dates?.nights ?? nights, "month": shown,
      "choosing": calendar.isChoosingCheckOut ? 1 : nil,
    ]
    return (view + (dates?.parameters ?? [:])).queryString
  }

  private var prompt: String { refusal ?? lapse ?? calendar.prompt }

  /// Either month's Next button moves on by one month, while there is a further one to show.
  private var months: HTML {
    let first = calendar.month(of: shown)
    var said: Set = [prompt]
    func table(_ month: StayCalendar.Month, previous: HTML?) -> HTML {
      let next = MonthTable.turn(
        "Next", to: month.next == nil ? nil : first.next, icon: .chevronRight)
      let note = calendar.arrivalNote(for: month).flatMap { said.insert($0).inserted ? $0 : nil }
      return MonthTable(
        calendar: calendar, month: month, previous: previous, next: next, note: note
      ).html
    }
    let previous = MonthTable.turn("Previous", to: first.previous, icon: .chevronLeft)
    let left = table(first, previous: previous)
    let right = first.next.map { table(calendar.month(of: $0), previous: nil) }
    return "\(left)\(right)"
  }
}

extension DatePicker: Encodable {
  func encode(to encoder: any Encoder) throws {
    try ["state": state, "prompt": prompt, "months": months.text].encode(to: encoder)
  }
}
