import HTTPServer
import StaybnbCore
import StaybnbImport

/// A year's figures, or its bookings, as a CSV file.
struct ReportFile: ConsolePage {
  private let visit: ConsoleVisit

  init(_ visit: ConsoleVisit) {
    self.visit = visit
  }

  func show() throws -> Response {
    let (choice, name) = (try ReportChoice(visit), visit.route.subject)
    let text =
      switch name {
      case "months.csv": ReportCSV.byMonth(choice.report, of: choice.homes)
      case "homes.csv": ReportCSV.byHome(choice.report)
      case "bookings.csv":
        BookingCSV.text(
          of: try visit.service.bookings(
            in: .arrivingIn(year: choice.year), matching: "", skipping: 0, limit: .max))
      default: throw Failure(.notFound, "There is no such report")
      }
    return Response(type: "text/csv; charset=utf-8", body: Array(text.utf8)).download(
      named: "\(choice.year)-\(name)")
  }
}
