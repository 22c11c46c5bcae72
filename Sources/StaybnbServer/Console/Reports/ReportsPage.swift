import HTTPServer
import StaybnbBackend
import StaybnbCore

/// A year's occupancy, revenue and taxes, by month and by home.
struct ReportsPage: ConsolePage {
  private let visit: ConsoleVisit
  private let choice: ReportChoice

  init(_ visit: ConsoleVisit) throws {
    (self.visit, choice) = (visit, try ReportChoice(visit))
  }

  private var money: Currency { choice.report.currency }
  private var asked: Parameters { ["year": choice.year, "stay": choice.home?.stay.id] }

  func show() throws -> Response {
    guard !choice.homes.isEmpty else {
      return ConsoleLayout(visit, title: "Reports").page(.noStays)
    }
    func step(_ years: Int, _ icon: Icon) -> HTML {
      let (year, link) = (
        choice.year + years,
        visit.route.with(asked.setting(["year": choice.year + years], of: "year"))
      )
      return #"<a class="icon-button" href="\#(link)" aria-label="\#(year)">\#(icon)</a>"#
    }
    var layout = ConsoleLayout(
      visit, title: choice.home?.stay.title ?? "Reports",
      buttons: "\(step(-1, .chevronLeft))<strong>\(choice.year)</strong>\(step(1, .chevronRight))")
    layout.stylesheet = "reports"
    if choice.home != nil { layout.parent = ("All homes", ConsoleRoute(.reports)) }

    let months = YearReport.byMonth(of: choice.homes)
    let total = YearReport.total(of: months)
    let figures = zip(Self.headings, cells(of: total)).map {
      "<div><dt>\($0)</dt><dd>\($1)</dd></div>" as HTML
    }
    let rows = zip(choice.report.months, months).map { row("\($0.monthText.dropLast(5))", $1) }
    let monthly: HTML =
      "\(table("Month", rows))<p>\(download("months.csv", "Download the months as CSV"))</p>"
    return layout.page(
      """
      <div class="stack">
        <dl class="figures">\(figures)</dl>
        <p class="soft">Confirmed bookings, paid or not, are spread over their nights. Revenue leaves out \
      taxes and refunds, and includes what you kept of cancellations. Occupancy leaves out nights that were \
      sold on other sites.</p>
        <div class="charts">\(charts(of: months))</div>
        \(HTML.panel("By month", monthly))\(choice.home == nil ? try byHome : nil)
      </div>
      """)
  }

  private func charts(of months: [YearReport.Figures]) -> [HTML] {
    func chart(_ title: String, top: Double? = nil, _ bar: (YearReport.Figures) -> (Double, String))
      -> HTML
    {
      let bars = zip(choice.report.months, months.map(bar)).map {
        BarChart.Bar(name: $0.monthText, value: $1.0, text: $1.1)
      }
      return .panel(title, BarChart(title: title, bars: bars, top: top).html)
    }
    func sum(_ amount: Amount) -> (Double, String) {
      (Double(amount.units), Wording.short(amount.wholePart))
    }
    return [
      chart("Occupancy (%)", top: 100) { (Double($0.occupancy), "\($0.occupancy)") },
      chart("Revenue (\(money))") { sum($0.revenue) }, chart("Taxes (\(money))") { sum($0.taxes) },
    ]
  }

  private var byHome: HTML {
    get throws {
      let (pager, homes) = (try Pager(visit, size: 50), choice.report.homes)
      let best = Double(homes.first?.total.revenue.units ?? 0)
      let rows = homes.dropFirst(pager.offset).prefix(pager.size).map { home in
        let link = visit.route.with(asked + ["stay": home.stay.id])
        return row(
          #"<a href="\#(link)">\#(home.stay.title)</a>\#(BarChart.strip(Double(home.total.revenue.units), of: best))"#,
          home.total)
      }
      return .panel(
        "By home", note: "The bars compare revenue.",
        """
        \(table("Home", rows))\(pager.html(total: homes.count))
        <p class="buttons">\(download("homes.csv", "Download the homes as CSV"))\
        \(download("bookings.csv", "Download the year’s arrivals, with each tax"))</p>
        """)
    }
  }

  private static let headings = ["Occupancy", "Nights sold", "Revenue", "Taxes"]

  private func cells(of figures: YearReport.Figures) -> [String] {
    [
      "\(figures.occupancy)%", Wording.grouped(Int64(figures.sold)), money.format(figures.revenue),
      money.format(figures.taxes),
    ]
  }

  private func row(_ name: HTML, _ figures: YearReport.Figures) -> HTML {
    #"<tr><th scope="row">\#(name)</th>\#(cells(of: figures).map { "<td>\($0)</td>" as HTML })</tr>"#
  }

  private func table(_ first: String, _ rows: [HTML]) -> HTML {
    """
    <div class="table" tabindex="0" role="group" aria-label="Figures by \(first.lowercased())"><table>
      <thead><tr>\(([first] + Self.headings).map { #"<th scope="col">\#($0)</th>"# as HTML })</tr></thead>
      <tbody>\(rows)</tbody>
    </table></div>
    """
  }

  private func download(_ file: String, _ title: String) -> HTML {
    #"<a href="\#(ConsoleRoute(.reportFile, file).with(asked))">\#(title)</a>"#
  }
}
