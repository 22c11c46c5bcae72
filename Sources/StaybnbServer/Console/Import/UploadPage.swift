import HTTPServer
import StaybnbBackend
import StaybnbCore

/// The first step of an import.
struct UploadPage: ConsolePage {
  private let visit: ConsoleVisit

  init(_ visit: ConsoleVisit) {
    self.visit = visit
  }

  func show() throws -> Response {
    let (form, most) = (visit.form("upload"), HostService.uploadMegabytes)
    let field = form.fileField(
      "Choose a spreadsheet, or drop it here",
      accepting: ".xlsx,.csv,.tsv,.txt,.json,.jsonl,.geojson,.gz", several: false,
      megabytes: most,
      hint: "An Excel workbook or a CSV file, up to \(most) MB. JSON and GeoJSON work too.")
    let advice: HTML = """
      <ul class="remarks">
        <li>Give each home a row, with at least a title and a price a night. Your own headings are fine.</li>
        <li>A home with no latitude and longitude waits as a draft, until you put its pin on the map.</li>
        <li>Import the file again whenever it changes. With a column of your own references, you can rename homes too.</li>
        <li>A table of seasons has the columns Stay, From, Until and Price.</li>
      </ul>
      """
    let layout = ConsoleLayout(
      visit, title: "Import", subtitle: "You will see what would change before anything does.")
    return layout.page(
      """
      <div class="stack is-narrow">
      \(HTML.panel("Your file", form.html("\(field)\(Form.submit("Preview"))", hasFiles: true)))
      \(HTML.panel("What it needs", advice))
      </div>
      """)
  }

  func act(on form: Submission) throws -> Response {
    let file = try form.files("file")[0]
    let name = file.name.unicodeScalars.filter {
      $0.properties.isAlphabetic || "0123456789 -_.()".unicodeScalars.contains($0)
    }
    .suffix(60).drop { $0 == "." }
    let token = try visit.service.keepUpload(
      file.bytes, named: name.isEmpty ? "upload" : String(name))
    return .redirect(to: ConsoleRoute(.importPreview, token).description)
  }
}
