import StaybnbCore

/// One month of a calendar: its title between the buttons that turn it, and its days.
struct MonthTable {
  let calendar: StayCalendar
  let month: StayCalendar.Month
  /// The button before the title, if there is one, and the one after it.
  let previous: HTML?
  let next: HTML
  /// A line under the days.
  let note: String?

  /// A button that shows the months from `first` on, and is disabled without one.
  static func turn(_ direction: String, to first: Day?, icon: Icon) -> HTML {
    """
    <button class="icon-button" type="button" name="show" value="\(first)"
      data-turn="\(direction.lowercased())" aria-label="\(direction) month"
      aria-disabled="\(first == nil)">\(icon)</button>
    """
  }

  var html: HTML {
    let entry =
      month.cells.first { $0.role == .checkIn } ?? month.cells.first(where: \.isEnabled)
      ?? month.cells.first
    let cells =
      [HTML](repeating: "<td></td>", count: month.blanks)
      + month.cells.map { cell($0, isTabStop: $0 == entry) }
    let weeks = stride(from: 0, to: cells.count, by: 7).map { start -> HTML in
      "<tr>\(Array(cells[start...].prefix(7)))</tr>"
    }
    let weekdays = Day.weekdayNames.map { name -> HTML in
      #"<th scope="col" abbr="\#(name)">\#(name.prefix(2))</th>"#
    }
    return """
      <div class="date-month">
        <div class="date-heading">\(previous)<h3>\(month.title)</h3>\(next)</div>
        <table role="grid" aria-label="\(month.title)">
          <thead><tr>\(weekdays)</tr></thead><tbody>\(weeks)</tbody>
        </table>
        \(note.map { #"<p class="date-note">\#($0)</p>"# as HTML })
      </div>
      """
  }

  private func cell(_ cell: StayCalendar.Cell, isTabStop: Bool) -> HTML {
    let reason = HTML.when(!cell.isEnabled, #" title="\#(calendar.refusal(of: cell.day))""#)
    let price = cell.price.map { "<small>\($0)</small>" as HTML }
    return """
      <td data-role="\(cell.role.rawValue)"><button type="button" name="pick" value="\(cell.day)" \
      tabindex="\(isTabStop ? 0 : -1)" aria-label="\(cell.label)" \
      aria-disabled="\(!cell.isEnabled)"\(reason)>\(cell.day.day)\(price)</button></td>
      """
  }
}
