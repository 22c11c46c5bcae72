import StaybnbCore

/// The operator's choices for one import.
package struct ImportOptions {
  /// The currency of the files' prices. Where it is nil, the catalogue's is assumed.
  package var currency: Currency?
  /// Whether to report only, and leave the catalogue as it is.
  package var dryRun: Bool
  package var tables = TableOptions()
  /// Whether to remove the stays that no file has a row for.
  package var removesMissing = false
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
  /// Ends a dry run's transaction without a commit.
  private struct Rehearsed: Error {
    let report: ImportReport
  }

  private let store: any StayStore
  private let options: ImportOptions

  package init(store: any StayStore, options: ImportOptions = ImportOptions()) {
    self.store = store
    self.options = options
  }

  /// Imports all files, and the files of folders, in one transaction. If it throws, nothing has changed.
  ///
  /// Throws an ``ImportError`` for a fault in the files, and a `StayError` for one in the store.
  package func run(paths: [String]) throws -> ImportReport {
    let input = try InputFiles(operands: paths, tables: options.tables)
    do {
      return try store.edit { editor in
        let session = try ImportSession(editor: editor, options: options)
        session.report.passedOver = input.passedOver
        for file in input.files {
          try ImportError.naming(file.path) { try session.read(file) }
        }
        try session.finish()
        if options.dryRun { throw Rehearsed(report: session.report) }
        return session.report
      }
    } catch let rehearsed as Rehearsed {
      return rehearsed.report
    }
  }
}
