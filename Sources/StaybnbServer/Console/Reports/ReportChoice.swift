import StaybnbBackend
import StaybnbCore

/// The year, and perhaps the one home, that an address asks for.
struct ReportChoice {
  let year: Int
  let report: YearReport
  let home: YearReport.Home?

  init(_ visit: ConsoleVisit) throws {
    year = try visit.parameters.integer("year", in: 1970...9000) ?? visit.today.year
    report = try visit.service.report(for: year)
    let id: Listing.ID? = try visit.parameters.value("stay")
    home = report.homes.first { $0.stay.id == id }
  }

  var homes: [YearReport.Home] { home.map { [$0] } ?? report.homes }
}
