import Foundation
import HTTPServer
import StaybnbBackend
import StaybnbCore
import StaybnbImport
import StaybnbServices

/// What importing an uploaded file would do, the choices that change that, and the button that does it.
struct ImportPreviewPage: ConsolePage {
  private static let mostChanges = 50

  private let visit: ConsoleVisit
  private let token: SecretToken
  private let file: (name: String, bytes: [UInt8])
  private let choices: ImportChoices

  init(_ visit: ConsoleVisit) throws {
    guard let token = SecretToken(visit.route.subject) else {
      throw Failure(.notFound, "There is no such file")
    }
    (self.visit, self.token, choices) = (visit, token, ImportChoices(parameters: visit.parameters))
    file = try visit.service.upload(token)
  }

  func show() throws -> Response {
    var matching: ColumnMatching?
    let outcome: HTML
    do {
      outcome = try withImporter(matching: &matching) { importer, path in
        let preview = try importer.preview(paths: [path], limit: Self.mostChanges)
        let apply = visit.form("apply", version: preview.plan).html(
          #"\#(Form.submit("Apply the import"))<p class="soft" data-stale hidden>Update the preview first.</p>"#
        )
        return ImportSummary(preview: preview, file: file.name).html(apply: apply)
      }
    } catch let error as StayError where error.kind == .invalid {
      outcome = .panel(
        "Not ready to import", #"<p class="notice">\#(HostWording.sentence(error.message))</p>"#)
    }
    var layout = ConsoleLayout(visit, title: file.name, subtitle: "Nothing has changed yet.")
    layout.parent = ("Import another file", ConsoleRoute(.upload))
    layout.script = "import"
    let hasColumns = matching?.columns.isEmpty == false
    let panel = HTML.panel(
      hasColumns ? "Columns" : "Choices",
      note: hasColumns ? "Check what each of your columns is read as." : nil,
      choices.html(in: visit.query(), matching: matching))
    return layout.page(
      #"<div class="columns is-even"><div class="stack">\#(outcome)</div><div class="stack">\#(panel)</div></div>"#
    )
  }

  func act(on form: Submission) throws -> Response {
    var matching: ColumnMatching?
    form.staleMessage =
      "Nothing was imported, because your stays have changed since the preview. Here is what it would do now."
    let report = try withImporter(matching: &matching) {
      try $0.run(paths: [$1], asPlanned: form.text("version"))
    }
    try visit.service.removeUpload(token)
    let drafts = try visit.service.stays(matching: "", in: [.draft], skipping: 0, limit: 0).total
    let counts = ImportSummary.counts(of: report).map { "\($0.count) \($0.done)" }
    let next = drafts > 0 ? " \(Wording.count(drafts, "draft")) to put on the map." : ""
    return visit.done(
      "Imported: \(Wording.list(counts)).\(next)",
      at: ConsoleRoute(.stays).with(["state": drafts > 0 ? "draft" : nil]))
  }

  /// The file is alone in its folder, so no path in it can lead to another. A fault in it is thrown
  /// as a `StayError` of the kind `invalid`.
  private func withImporter<Result>(
    matching: inout ColumnMatching?, _ body: (Importer, String) throws -> Result
  ) throws
    -> Result
  {
    try withTemporaryFolder { folder in
      let url = folder.appendingPathComponent(file.name)
      try Data(file.bytes).write(to: url)
      var options = try choices.options()
      let matches = try ColumnMatching(
        path: url.path, host: visit.service, options: options, meanings: choices.meanings)
      matching = matches
      (options.tables.columns, options.tables.forgetsColumns) = (
        matches.choices, !matches.columns.isEmpty
      )
      do {
        return try body(
          Importer(host: visit.service, hasher: SodiumHasher(), options: options), url.path)
      } catch let error as ImportError {
        throw StayError(.invalid, error.cause.replacing(folder.path + "/", with: ""))
      }
    }
  }
}
