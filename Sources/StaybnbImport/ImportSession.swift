import StaybnbCore

/// One import inside its transaction: formats hand it their rows, and it keeps the report.
final class ImportSession {
  private static let rowsBetweenProgress = 10_000

  let notes = RowNotes()
  var report = ImportReport()
  var stays: KnownStays
  var reviews: ImportedReviews
  var nights = ImportedNights()

  let editor: any CatalogEditor
  let options: ImportOptions
  private var currencies = CurrencyEvidence()
  private var path = ""
  private var kind = RowKind.listings
  private var photos: PhotoKeeper?
  private var identity = ListingIdentity()
  /// False while the catalogue holds only this file's rows, which need no looking up.
  private var mayUpdate = true
  /// The file's own rows, for the error where it gives nothing.
  private var fileRows = RowTally()
  private var rowsRead = 0
  /// Nil unless the other stays are to be removed.
  private var mentioned: MentionedStays?

  /// Removes the sample catalogue and settles the currency.
  init(editor: any CatalogEditor, options: ImportOptions) throws {
    self.editor = editor
    self.options = options
    (stays, reviews) = (KnownStays(editor: editor), ImportedReviews(editor: editor))
    mentioned = options.removesMissing ? MentionedStays() : nil
    var settings = try editor.settings()
    if settings.isSample {
      report.removedSamples = try editor.removeListings { _ in true }
      settings.isSample = false
    }
    let current = settings.pricing.currency
    report.currency = options.currency ?? current
    report.currencyAssumed = options.currency == nil
    report.dryRun = options.dryRun
    guard try report.currency == current || editor.stayCount() == 0 else {
      throw ImportError(
        "the catalogue's prices are in \(current), and a catalogue has one currency; "
          + "give --db another file for stays in \(report.currency)")
    }
    settings.pricing = settings.pricing.with(report.currency)
    try editor.save(settings)
    currencies = try CurrencyEvidence(
      isGiven: options.currency != nil, hasStays: editor.stayCount() > 0)
  }

  /// Takes the currency that a cell names, or throws where the prices are in another.
  func noteCurrency(_ mark: CurrencyMark, line: Int) throws {
    guard let named = try currencies.currency(after: mark, line: line, current: report.currency),
      report.currencyAssumed
    else { return }
    (report.currency, report.currencyAssumed) = (named, false)
    report.defaults.add(
      "no --currency, so it is \(named), which the file names",
      at: Finding.Example(file: path, line: line, value: mark.text))
    var settings = try editor.settings()
    settings.pricing = settings.pricing.with(named)
    try editor.save(settings)
  }

  /// Reads a file to its end, and throws where it gives nothing.
  func read(_ file: InputFile) throws {
    let format = type(of: file.format)
    (path, kind, identity, fileRows) = (file.path, format.rows, ListingIdentity(), RowTally())
    photos = PhotoKeeper(beside: path, editor: editor)
    mayUpdate = try editor.stayCount() > 0
    if kind == .reviews || kind == .nights, !mayUpdate {
      let catalogue = report.removedSamples > 0 ? "has only the sample stays" : "is empty"
      throw ImportError(
        "\(path): its rows refer to stays, and the catalogue \(catalogue); "
          + "import the listings first, or with this file")
    }
    report.files.append(ImportReport.File(path: path, format: format.name))
    let importedBefore = report.imported
    try file.format.read(file.stream, into: self)
    guard fileRows.imported == 0 else { return }
    let reasons = fileRows.reasons.prefix(3).map { $0.summary(namingFiles: false) }
    let cause =
      reasons.isEmpty
      ? "it has no rows" : "every row was skipped. " + reasons.joined(separator: ". ")
    throw ImportError("\(path): \(cause)", report: importedBefore == 0 ? report : nil)
  }

  /// Does what had to wait for the last file.
  func finish() throws {
    try mentioned?.removeOthers(with: editor, reporting: &report)
    try nights.save(with: editor, reporting: &report)
  }

  /// Counts one row, which `body` imports or, by throwing a `RowProblem`, skips.
  func readRow(at line: Int, _ body: () throws -> Void) throws {
    func example(_ value: String?) -> Finding.Example {
      Finding.Example(file: path, line: line, value: value)
    }
    notes.clear()
    do {
      try body()
      report.countImported(kind)
      fileRows.countImported()
      for note in notes.all {
        if note.isDefault {
          report.defaults.add(note.message, at: example(note.value))
        } else {
          report.warnings.add(note.message, at: example(note.value))
        }
      }
    } catch let problem as RowProblem {
      report.countSkipped(kind, problem.reason, at: example(problem.value))
      fileRows.countSkipped(problem.reason, at: example(problem.value))
    }
    if kind == .listings { mentioned?.endRow(at: line, of: path) }
    rowsRead += 1
    if rowsRead % Self.rowsBetweenProgress == 0 { options.progress?(rowsRead) }
  }

  /// Adds the stay that a row describes, or merges the row into the stored one.
  func save(_ record: ListingRecord) throws {
    do {
      try merge(record)
    } catch let problem as RowProblem {
      try skip(record, for: problem)
    }
  }

  /// Throws `problem`, but does not take the row's stay for missing.
  func skip(_ record: ListingRecord, for problem: RowProblem) throws -> Never {
    mentioned?.insert(skipped: record)
    throw problem
  }

  private func merge(_ record: ListingRecord) throws {
    let required = try RequiredFields(record)
    let id = try identity.claim(for: required, notes: notes)
    mentioned?.insert(id)
    let stored = mayUpdate ? try editor.listing(id) : nil
    let record = try photos?.keepingPhotos(of: record, notes: notes) ?? record
    let optional = OptionalFields(record: record, notes: notes)
    try editor.save(Listing(id: id, required: required, optional: optional, stored: stored))
    if stored == nil { report.added += 1 } else { report.updated += 1 }
  }
}
