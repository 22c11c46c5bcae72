import StaybnbBackend
import StaybnbCore

/// A row for each stay and a cell for each night. The cells of a booking or a block join into a bar.
struct TimelineTable {
  /// What a night shows: its booking, or else the first of its blocks.
  private struct Bar: Equatable {
    let style: String
    let title: String
    let dates: StayDates
    var reference: String?
  }

  /// The stylesheet has a width for a label of up to this many nights.
  private static let longestLabel = 5

  let rows: [TimelineRow]
  let dates: StayDates
  let today: Day
  let currency: Currency

  static var legend: HTML {
    let kinds = [
      ("booked", "Booked"), ("waiting", "Waiting"), ("manual", "Blocked"), ("feed", "Other site"),
      ("clash", "Clash"),
    ]
    return
      #"<ul class="legend">\#(kinds.map { #"<li class="is-\#($0)">\#($1)</li>"# as HTML })</ul>"#
  }

  var html: HTML {
    let days = (0..<dates.nights).map(dates.checkIn.adding)
    let months = days.filter { $0 == dates.checkIn || $0.day == 1 }.map { start -> HTML in
      let length = days.filter { $0.firstOfMonth == start.firstOfMonth }.count
      let name = length < 3 ? String(start.monthText.prefix(3)) : start.monthText
      return #"<th scope="colgroup" colspan="\#(length)"><span>\#(name)</span></th>"#
    }
    let headings = days.map { day -> HTML in
      """
      <th scope="col" class="\(style(of: day))" data-day="\(day)" aria-label="\(day.fullText)">\
      <small>\(Weekday(of: day).title.prefix(2))</small>\(day.day)</th>
      """
    }
    return """
      <p class="soft calendar-help needs-script" id="calendar-help">Press a first night, and then a last.\
      <span> Or drag over them, or use the arrow keys with Shift and then Enter.</span></p>
      <div class="timeline">
      <table role="grid" aria-label="Nights of each stay" aria-multiselectable="true" aria-describedby="calendar-help">
        <thead><tr><th scope="col" rowspan="2">Stay</th>\(months)</tr><tr>\(headings)</tr></thead>
        <tbody>\(rows.map { row($0, styles: days.map(style(of:))) })</tbody>
      </table>
      </div>
      """
  }

  private func style(of day: Day) -> String {
    (day < today ? "is-past" : day == today ? "is-today" : "")
      + (Weekday(of: day).hasWeekendNight ? " is-weekend" : "")
  }

  private func row(_ row: TimelineRow, styles: [String]) -> HTML {
    let bars = row.nights.map(Self.bar)
    let cells = row.nights.indices.map { index -> HTML in
      let night = row.nights[index]
      guard let bar = bars[index] else {
        return #"<td class="\#(styles[index])">\#(currency.formatForPin(night.price))</td>"#
      }
      let isFirstShown = index == 0 || bars[index - 1] != bar
      let length = bars[index...].prefix(Self.longestLabel).prefix { $0 == bar }.count
      let marks = [
        styles[index], "is-\(night.hasClash ? "clash" : bar.style)",
        night.day == bar.dates.checkIn ? "is-start" : "",
        night.day.adding(days: 1) == bar.dates.checkOut ? "is-end" : "",
      ]
      let words = night.hasClash ? "Clash: \(bar.title)" : bar.title
      let label: HTML =
        isFirstShown
        ? #"<span class="span-\#(length)">\#(words)</span>"#
        : #"<span class="visually-hidden">\#(words)</span>"#
      let content: HTML =
        bar.reference.map { #"<a href="\#(ConsoleRoute(.booking, $0))">\#(label)</a>"# } ?? label
      return
        #"<td class="has-bar \#(marks.joined(separator: " "))" title="\#(words), \#(bar.dates.shortText)">\#(content)</td>"#
    }
    let state = row.stay.stateTitle.map { "<small>\($0)</small>" as HTML }
    return """
      <tr data-stay="\(row.stay.id)"><th scope="row"><a href="\(ConsoleRoute(.stay, row.stay.id))" \
      title="\(row.stay.title)">\(row.stay.title)</a>\(state)</th>\(cells)</tr>

      """
  }

  private static func bar(of night: TimelineRow.Night) -> Bar? {
    if let booking = night.booking {
      let isWaiting = booking.stage.isWaiting
      return Bar(
        style: isWaiting ? "waiting" : "booked",
        title: booking.name + (isWaiting ? " (waiting)" : ""),
        dates: booking.dates, reference: booking.reference)
    }
    return night.blocks.first.map { block in
      switch block.cause {
      case .block(.feed(let name)): Bar(style: "feed", title: name, dates: block.dates)
      case .block(.catalog): Bar(style: "feed", title: "Imported", dates: block.dates)
      default: Bar(style: "manual", title: "Blocked", dates: block.dates)
      }
    }
  }
}
