import StaybnbBackend
import StaybnbCore

/// The operator's choices for one import.
package struct ImportOptions {
  /// The currency of the files' prices. Where it is nil, the catalogue's is assumed.
  package var currency: Currency?
  /// Whether to report only, and leave the catalogue as it is.
  package var dryRun: Bool
  package var tables = TableOptions()
  /// The encoding of every file. Nil for UTF-8, UTF-16 or Windows-1252.
  package var encoding: TextEncoding?
  /// Where the stays are. Where it is nil, an Inside Airbnb file's city is worked out.
  package var region: Region?
  /// Whether to remove the stays that no file has a row for.
  package var removesMissing = false
  /// Whether to refuse the import where one of those has a booking that is not over.
  package var sparesBookedStays = false
  /// Whether an empty cell clears its field. Otherwise the stored value is kept.
  package var clearsEmpty = false
  /// Checks the photos that the files name. Without it, only their size and first bytes are checked.
  package var resizer: (any PhotoResizing)?
  /// Called every few thousand rows with the number read so far.
  package var progress: ((Int) -> Void)?

  package init(currency: Currency? = nil, dryRun: Bool = false, progress: ((Int) -> Void)? = nil) {
    self.currency = currency
    self.dryRun = dryRun
    self.progress = progress
  }
}

/// Loads files into a catalogue.
package struct Importer {
  private let host: HostService
  private let hasher: any Hashing
  private let options: ImportOptions

  /// `hasher` names the photos that the files refer to.
  package init(host: HostService, hasher: any Hashing, options: ImportOptions = ImportOptions()) {
    self.host = host
    self.hasher = hasher
    self.options = options
  }

  /// Imports all files, and the files of folders, together. If it throws, nothing has changed.
  ///
  /// The files are read and checked first, while others go on writing to the database.
  /// Throws an ``ImportError`` for a fault in the files, and a `StayError` for one in the database.
  /// With the `plan` of a preview, it throws `EditConflict` where it would now do something else.
  package func run(paths: [String], asPlanned plan: String? = nil) throws -> ImportReport {
    let catalog = try host.beginImport()
    var report = try read(paths, into: catalog).report
    guard plan == nil || plan == catalog.plan else { throw EditConflict() }
    do {
      if !options.dryRun { try catalog.apply() }
    } catch is CatalogImport.Overtaken {
      throw ImportError.overtaken
    }
    report.clashes = try catalog.clashes().map(\.reference)
    return report
  }

  /// What running it would do. Each list has at most `limit` stays.
  package func preview(paths: [String], limit: Int) throws -> ImportPreview {
    let catalog = try host.beginImport()
    let session = try read(paths, into: catalog)
    var report = session.report
    report.clashes = try catalog.clashes().map(\.reference)
    var absent: [String] = []
    if catalog.hadStays, report.read > 0 {
      try catalog.scanSummaries {
        if absent.count < limit, !session.hasRow(for: $0.id) { absent.append($0.title) }
      }
    }
    return ImportPreview(
      report: report, changes: try catalog.firstChanges(limit).map(ImportPreview.Change.init),
      absent: absent.sorted(), plan: catalog.plan)
  }

  private func read(_ paths: [String], into catalog: CatalogImport) throws -> ImportSession {
    var options = options
    options.tables.remembered = catalog.columnChoices
    let input = try InputFiles(operands: paths, options: options)
    let session = try ImportSession(catalog: catalog, hasher: hasher, options: options)
    session.report.passedOver = input.passedOver
    for file in input.files {
      try ImportError.naming(file.label) { try session.read(file) }
    }
    try session.finish()
    return session
  }
}
