import StaybnbBackend
import StaybnbCore

/// One import: formats hand it their rows, and it passes them to the backend and keeps the report.
final class ImportSession {
  private static let rowsBetweenProgress = 10_000

  /// Of the row that is being read.
  let notes = RowNotes()
  var report = ImportReport()
  var stays: KnownStays
  var reviews: ImportedReviews
  var nights = ImportedNights()
  var seasons: ImportedSeasons

  let catalog: CatalogImport
  let options: ImportOptions
  private let listings: ImportedStays
  private let drafts: DraftRows?
  private var currencies: CurrencyEvidence
  private var path = ""
  private var line = 0
  private var kind = RowKind.listings
  /// The file's own rows, for the error where it gives nothing.
  private var fileRows = RowTally()
  private var rowsRead = 0

  /// Throws where the catalogue has stays in another currency than the one that was given.
  init(catalog: CatalogImport, hasher: any Hashing, options: ImportOptions) throws {
    self.catalog = catalog
    self.options = options
    (stays, reviews) = (KnownStays(catalog: catalog), ImportedReviews(catalog: catalog))
    seasons = ImportedSeasons(catalog: catalog)
    listings = ImportedStays(catalog: catalog, hasher: hasher, options: options)
    drafts = options.tables.keepsDrafts ? try DraftRows(catalog: catalog) : nil
    currencies = CurrencyEvidence(isGiven: options.currency != nil, hasStays: catalog.hadStays)
    report.removedSamples = catalog.removedSamples
    report.currencyAssumed = options.currency == nil
    report.dryRun = options.dryRun
    try use(options.currency ?? catalog.currency)
  }

  /// Takes the currency that a cell names, or throws where the prices are in another.
  func noteCurrency(_ mark: CurrencyMark, line: Int) throws {
    guard let named = try currencies.currency(after: mark, line: line, current: report.currency),
      report.currencyAssumed
    else { return }
    try use(named)
    report.currencyAssumed = false
    report.defaults.add(
      "no --currency, so it is \(named), which the file names",
      at: Finding.Example(file: path, line: line, value: mark.text))
  }

  private func use(_ currency: Currency) throws {
    do {
      try catalog.use(currency)
      report.currency = currency
    } catch is CatalogImport.OtherCurrency {
      throw ImportError(
        "the catalogue's prices are in \(catalog.currency), and a catalogue has one currency; "
          + "give --db another file for stays in \(currency)")
    }
  }

  /// Reads a file to its end, and throws where it gives nothing.
  func read(_ file: InputFile) throws {
    let format = type(of: file.format)
    (path, kind, fileRows) = (file.label, file.kind, RowTally())
    if [.reviews, .nights, .seasons].contains(kind), !catalog.hasStays {
      let catalogue = report.removedSamples > 0 ? "has only the sample stays" : "is empty"
      throw ImportError(
        "\(path): its rows refer to stays, and the catalogue \(catalogue); "
          + "import the listings first, or with this file")
    }
    report.files.append(ImportReport.File(path: file.path, sheet: file.sheet, format: format.name))
    let importedBefore = report.imported
    listings.begin(file)
    try file.format.read(file.stream, into: self)
    try listings.endFile(reporting: &report)
    // A stay's seasons are replaced together, so skipping one would sell its nights at another price.
    let isSpoilt = kind == .seasons && fileRows.skipped > 0
    guard fileRows.imported == 0 || isSpoilt else { return }
    let reasons = fileRows.reasons.prefix(isSpoilt ? 10 : 3).map { $0.summary(namingFiles: false) }
    let verdict = isSpoilt ? "every season must be readable" : "every row was skipped"
    let cause = reasons.isEmpty ? "it has no rows" : ([verdict] + reasons).joined(separator: ". ")
    throw ImportError("\(path): \(cause)", report: importedBefore == 0 ? report : nil)
  }

  /// Does what had to wait for the last file.
  func finish() throws {
    try reviews.savePending()
    try listings.finish(reporting: &report)
    try seasons.save(reporting: &report)
    nights.save(to: catalog, reporting: &report)
  }

  /// Counts one row, which `body` imports or, by throwing a `RowProblem`, skips.
  func readRow(at line: Int, _ body: () throws -> Void) throws {
    self.line = line
    notes.clear()
    do {
      try body()
      report.countImported(kind)
      fileRows.countImported()
      report.add(notes, file: path, line: line)
    } catch let problem as RowProblem {
      let example = Finding.Example(file: path, line: line, value: problem.value)
      report.countSkipped(kind, problem.reason, at: example)
      fileRows.countSkipped(problem.reason, at: example)
    }
    if kind == .listings { listings.mentioned.endRow(at: line, of: path) }
    rowsRead += 1
    if rowsRead % Self.rowsBetweenProgress == 0 { options.progress?(rowsRead) }
  }

  /// Takes the stay that a row describes, to be added or merged into the stored one.
  func save(_ record: ListingRecord) throws {
    var record = record
    let required: RequiredFields
    do {
      try drafts?.complete(&record)
      required = try RequiredFields(record)
    } catch let problem as RowProblem {
      try skip(record, for: problem)
    }
    try listings.take(record, required: required, line: line, reporting: &report)
  }

  /// Throws `problem`, but does not take the row's stay for missing.
  func skip(_ record: ListingRecord, for problem: RowProblem) throws -> Never {
    listings.mentioned.insert(skipped: record, aliases: catalog.aliases)
    throw problem
  }

  func hasRow(for stay: Listing.ID) -> Bool { listings.mentioned.has(stay) }

  /// Warns of something that holds for a whole file. Call it after the file's rows.
  func warnOfFile(_ message: String, line: Int) {
    report.warnings.add(
      message, rows: fileRows.imported, header: RowPlace(file: path, line: line).example)
  }

  /// Reports the columns that nothing was read from.
  func noteLeftOut(_ names: [String], line: Int) {
    guard !names.isEmpty else { return }
    let advice = kind == .listings ? "; --column FIELD=COLUMN reads one" : ""
    warnOfFile("these columns were left out: \(names.joined(separator: ", "))\(advice)", line: line)
  }

  /// Keeps the choices of columns for the next file with this header, and reports earlier ones.
  func remember(_ choices: [ColumnChoice], for header: TableHeader) {
    let earlier = options.tables.rememberedChoices(for: header).map(\.text)
    if !earlier.isEmpty {
      report.defaults.add(
        "columns are as chosen before: \(earlier.joined(separator: ", ")); "
          + "--forget-columns drops that",
        rows: fileRows.imported, header: Finding.Example(file: path, line: header.line, value: nil))
    }
    let lapsed = options.tables.lapsedChoices(for: header)
    if !lapsed.isEmpty {
      warnOfFile(
        "the headings have changed, so these earlier choices were not used: "
          + "\(lapsed.joined(separator: ", ")); pass them with --column, or pass --forget-columns",
        line: header.line)
    }
    guard !choices.isEmpty || options.tables.forgetsColumns else { return }
    catalog.remember(choices.map(\.text), forHeadings: header.signature)
  }
}
