import StaybnbCore

/// A month of a `StayCalendar` as markup. Encoded, it is what a script swaps in after a tap.
///
/// The browser keeps nothing but `state`, and sends it back with what the guest has done since.
struct DatePicker {
  private(set) var calendar: StayCalendar
  /// The length of stay, which outlasts the dates.
  private(set) var nights: Int
  /// Why the dates that were asked for are not the calendar's, if they were dropped.
  private(set) var lapse: String?
  private var shown: Day

  /// Reads `choosing` and `month`, then acts on each `pick`, `length`, `show` and `clear` in turn.
  init(availability: Availability, dates: StayDates?, nights: Int, parameters: Parameters)
    throws(StayError)
  {
    calendar = StayCalendar(
      availability: availability, dates: dates,
      isChoosingCheckOut: parameters.text("choosing") != nil)
    self.nights = nights
    shown = try parameters.value("month") ?? dates?.checkIn ?? availability.today
    if let dates, calendar.dates == nil {
      lapse = availability.reason(against: dates)
    }
    for item in parameters.items { try act(on: Parameters([item])) }
    if calendar.dates != nil { lapse = nil }
  }

  /// The picker of a search, in which every night ahead is free.
  init(today: Day, parameters: Parameters) throws(StayError) {
    let dates = try StayDates(parameters)
    try self.init(
      availability: Availability(today: today), dates: dates, nights: dates?.nights ?? 1,
      parameters: parameters)
  }

  private mutating func act(on action: Parameters) throws(StayError) {
    if let day: Day = try action.value("pick") { calendar.pick(day, nights: nights) }
    if let day: Day = try action.value("show") { shown = day }
    if action.text("clear") != nil { calendar.clear() }
    if let length = try action.integer("length", in: 1...Int(Int32.max)) {
      calendar.setNights(length)
      nights = length
    }
    nights = calendar.dates?.nights ?? nights
  }

  var html: HTML {
    """
    <div class="date-picker needs-script" data-state="\(state)">
      <div class="date-month">\(month)</div>
      <div class="date-status">
        <p aria-live="polite">\(prompt)</p>
        <button class="button is-quiet" type="button" name="clear" value="1">Clear dates</button>
      </div>
    </div>
    """
  }

  private var state: String {
    let view: Parameters = [
      "nights": nights, "month": shown, "choosing": calendar.isChoosingCheckOut ? 1 : nil,
    ]
    return (view + (calendar.dates?.parameters ?? [:])).queryString
  }

  private var prompt: String { lapse ?? calendar.prompt }

  private var month: HTML {
    let month = calendar.month(of: shown)
    let entry =
      month.cells.first { $0.role == .checkIn } ?? month.cells.first(where: \.isEnabled)
      ?? month.cells.first
    let cells =
      [HTML](repeating: "<td></td>", count: month.blanks)
      + month.cells.map { Self.cell($0, isTabStop: $0 == entry) }
    let weeks = stride(from: 0, to: cells.count, by: 7).map { start -> HTML in
      "<tr>\(Array(cells[start...].prefix(7)))</tr>"
    }
    let weekdays = Day.weekdayNames.map { name -> HTML in
      #"<th scope="col" abbr="\#(name)">\#(name.prefix(2))</th>"#
    }
    return """
      <div class="date-heading">
        \(Self.turn("Previous", to: month.previous, icon: .chevronLeft))
        <h3>\(month.title)</h3>
        \(Self.turn("Next", to: month.next, icon: .chevronRight))
      </div>
      <table role="grid" aria-label="\(month.title)">
        <thead><tr>\(weekdays)</tr></thead><tbody>\(weeks)</tbody>
      </table>
      """
  }

  private static func turn(_ direction: String, to month: Day?, icon: Icon) -> HTML {
    """
    <button class="icon-button" type="button" name="show" value="\(month)"
      data-turn="\(direction.lowercased())" aria-label="\(direction) month"
      aria-disabled="\(month == nil)">\(icon)</button>
    """
  }

  private static func cell(_ cell: StayCalendar.Cell, isTabStop: Bool) -> HTML {
    """
    <td data-role="\(cell.role.rawValue)"><button type="button" name="pick" value="\(cell.day)" \
    tabindex="\(isTabStop ? 0 : -1)" aria-label="\(cell.label)" \
    aria-disabled="\(!cell.isEnabled)">\(cell.day.day)</button></td>
    """
  }
}

extension DatePicker: Encodable {
  func encode(to encoder: any Encoder) throws {
    try ["state": state, "prompt": prompt, "month": month.text].encode(to: encoder)
  }
}
