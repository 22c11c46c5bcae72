import Foundation
import StaybnbBackend
import StaybnbCore
import StaybnbImport
import StaybnbServices

/// `staybnb import`
enum ImportCommand {
  private static let currency = Parameter<Currency?>.option(
    "--currency", "CODE", ValueFormat(Currency.expectedText) { Currency($0) },
    help: "The currency of the files' prices (default: the catalogue's, at first USD)")

  private static let files = Parameter<[String]>.operands(
    "FILE", .text, count: 1...Int.max,
    help: "Listings as .xlsx, CSV, GeoJSON or JSON, seasons, reviews, a calendar, or a folder")
  private static let columns = Parameter<[ColumnChoice]>.repeated(
    "--column", "FIELD=COLUMN", ValueFormat(ColumnChoice.expectedText) { ColumnChoice($0) },
    help: "Read a field from the column with this name, number or dotted path; may be repeated")
  private static let forgetColumns = Parameter.toggle(
    "--forget-columns", help: "Drop the --column choices that are remembered for these headings")
  private static let sheets = Parameter<[String]>.repeated(
    "--sheet", "NAME", .text,
    help: "Read only the workbook's sheet with this name or number; may be repeated")
  private static let clearEmpty = Parameter.toggle(
    "--clear-empty", help: "Let an empty cell clear its field, which otherwise keeps its value")
  private static let decimal = Parameter<DecimalMark?>.option(
    "--decimal", "point|comma", .choice, help: "The decimal mark, for amounts such as 1.250")
  private static let dates = Parameter<DateOrder?>.option(
    "--dates", "ORDER", .choice,
    help: "day-first or month-first, for seasons' dates such as 01/07/2030")
  private static let encoding = Parameter<TextEncoding?>.option(
    "--encoding", "NAME", ValueFormat(TextEncoding.expectedText) { TextEncoding($0) },
    help: "The files' encoding, where it is not UTF-8, UTF-16 or Windows-1252")
  private static let region = Parameter<Region?>.option(
    "--region", "PLACE|none", ValueFormat(Region.expectedText) { Region($0) },
    help: "The town or region that the rows leave out, so that a search for it finds them")
  private static let removeMissing = Parameter.toggle(
    "--remove-missing", help: "Remove the stays that the files lack; their bookings are kept")
  private static let dryRun = Parameter.toggle("--dry-run", help: "Report, but write nothing")
  private static let json = Parameter.toggle("--json", help: "Print the report as JSON")

  /// The flags that say how to read files, which `serve` takes too.
  static let readingFlags: [any AnyParameter] = [
    currency, columns, forgetColumns, sheets, decimal, dates, encoding, region, clearEmpty,
  ]

  static let command = Command(
    "import", summary: "Add the stays or seasons in files to the catalogue, or update them",
    parameters: [files, SharedParameters.database] + readingFlags + [removeMissing, dryRun, json],
    examples: [
      "staybnb import homes.csv --column price=Tariff",
      "staybnb import cottages.csv seasons.csv", "staybnb import homes.xlsx --sheet 2030",
      "staybnb import villas.csv --region 'Algarve, Portugal'",
      "staybnb import listings.csv.gz --currency EUR", "staybnb import stays.jsonl --dry-run",
    ]
  ) { arguments in
    var options = readingOptions(from: arguments)
    options.dryRun = arguments[dryRun]
    options.removesMissing = arguments[removeMissing]
    do {
      let (report, fees) = try arguments.withHost(dryRun: options.dryRun) {
        try load(arguments[files], into: $0, options: options)
      }
      try Console.print(arguments[json] ? encoded(report) : report.description)
      if let fees, !arguments[json] { try Console.print(fees) }
    } catch let error as ImportError {
      if arguments[json], let report = error.report { try? Console.print(encoded(report)) }
      throw error
    }
  }

  /// Imports on behalf of another command, so the report goes to standard error.
  static func importFirst(_ paths: [String], arguments: Arguments) throws {
    let (report, fees) = try arguments.withHost { host in
      let options = readingOptions(from: arguments)
      do {
        return try load(paths, into: host, options: options)
      } catch let error as ImportError where error.isOvertaken {
        // Servers that start together on the same files overtake each other, once.
        return try load(paths, into: host, options: options)
      }
    }
    Console.note(report.description)
    if let fees { Console.note(fees) }
  }

  private static func readingOptions(from arguments: Arguments) -> ImportOptions {
    var options = ImportOptions(currency: arguments[currency])
    options.tables = TableOptions(
      columns: arguments[columns], decimalMark: arguments[decimal], dateOrder: arguments[dates])
    options.tables.sheets = arguments[sheets]
    options.tables.forgetsColumns = arguments[forgetColumns]
    options.clearsEmpty = arguments[clearEmpty]
    options.encoding = arguments[encoding]
    options.region = arguments[region]
    let resizer = VipsResizer()
    if resizer.isInstalled { options.resizer = resizer }
    return options
  }

  /// On a terminal, one line counts the rows while the import runs. The first import of stays
  /// also gives a notice of the fees.
  private static func load(_ paths: [String], into host: HostService, options: ImportOptions)
    throws -> (ImportReport, fees: String?)
  {
    let isFirst = try !host.hasOwnStays()
    let lineAboveCleared = "\u{1B}[A\u{1B}[K"
    var options = options
    var erasure = ""
    if isatty(STDERR_FILENO) == 1 {
      options.progress = { rows in
        Console.note("\(erasure)Read \(Wording.count(rows, "row"))…")
        erasure = lineAboveCleared
      }
    }
    defer { if !erasure.isEmpty { Console.note(erasure + "\u{1B}[A") } }
    let report = try Importer(host: host, hasher: SodiumHasher(), options: options).run(
      paths: paths)
    guard isFirst, report.added > 0 else { return (report, nil) }
    let pricing = try host.settings().pricing
    let fees = """
      Totals include a service fee of \(pricing.servicePercent)%, and a cleaning fee of \
      \(pricing.cleaningFee) \(report.currency) where a stay has none of its own.
      To change them: staybnb settings --service-percent N --cleaning-fee AMOUNT
      """
    return (report, fees)
  }

  private static func encoded(_ report: ImportReport) throws -> String {
    String(decoding: try JSONEncoder.forFiles.encode(report), as: UTF8.self)
  }
}
