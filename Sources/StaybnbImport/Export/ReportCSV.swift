import StaybnbBackend
import StaybnbCore

/// A year's report as CSV.
package enum ReportCSV {
  private static let figures = [
    "nightsSold", "nights", "occupancyPercent", "revenue", "taxes", "currency",
  ]

  /// A row for each month, with the figures of these homes together.
  package static func byMonth(_ report: YearReport, of homes: [YearReport.Home]) -> String {
    CSVText.header(["month"] + figures)
      + zip(report.months, YearReport.byMonth(of: homes)).map { month, figures in
        CSVText.line([String(month.description.prefix(7))] + cells(figures, in: report.currency))
      }.joined()
  }

  package static func byHome(_ report: YearReport) -> String {
    CSVText.header(["listing", "title"] + figures)
      + report.homes.map { home in
        CSVText.line(
          ["\(home.stay.id)", CSVText.cell(home.stay.title)]
            + cells(home.total, in: report.currency))
      }.joined()
  }

  private static func cells(_ figures: YearReport.Figures, in currency: Currency) -> [String] {
    [figures.sold, figures.available, figures.occupancy].map(String.init)
      + ["\(figures.revenue)", "\(figures.taxes)", currency.code]
  }
}
