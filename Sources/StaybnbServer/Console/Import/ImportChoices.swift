import StaybnbCore
import StaybnbImport

/// How the host wants a file read. The choices stand in the preview's address, so that what is
/// applied is what was shown.
struct ImportChoices {
  /// By the name of the field, which is also that of the command line's flag.
  static let labels = [
    ("sheet", "Sheet"), ("currency", "Currency"), ("decimal", "Decimal mark"),
    ("dates", "Order of dates"),
    ("encoding", "Encoding"), ("region", "Town or region"),
    ("clear-empty", "Let empty cells clear what is saved"),
    ("remove-missing", "Remove the stays that the file lacks"),
  ]

  let parameters: Parameters

  /// What each column was matched to, by its position.
  var meanings: [Int: String] {
    let pairs = parameters.items.compactMap { name, value in
      name.hasPrefix("column") ? Int(name.dropFirst("column".count)).map { ($0, value) } : nil
    }
    // Matches that were made for another sheet do not hold for this one.
    let isSameSheet =
      parameters.text("sheet") == nil || parameters.text("sheet") == parameters.text("matched")
    return isSameSheet ? Dictionary(pairs) { $1 } : [:]
  }

  func options() throws -> ImportOptions {
    var options = try ImportOptions(currency: parameters.value("currency"))
    options.tables = try TableOptions(
      decimalMark: parameters.choice("decimal"), dateOrder: parameters.choice("dates"))
    options.tables.sheets = parameters.text("sheet").map { [$0] } ?? []
    options.tables.keepsDrafts = true
    options.encoding = try parameters.value("encoding", mustBe: TextEncoding.expectedText) {
      TextEncoding($0)
    }
    options.region = try parameters.value("region", mustBe: Region.expectedText) { Region($0) }
    options.clearsEmpty = parameters.text("clear-empty") != nil
    options.removesMissing = parameters.text("remove-missing") != nil
    options.sparesBookedStays = true
    return options
  }

  func html(in form: Form, matching: ColumnMatching?) -> HTML {
    func label(_ name: String) -> String { Self.labels.first { $0.0 == name }?.1 ?? name }
    func choice(_ name: String, _ options: [Form.Option]) -> HTML {
      form.field(name, label(name), .choice([("", "Work it out")] + options))
    }
    let sheets = matching?.sheets ?? []
    let isChanged = Self.labels.contains { parameters.text($0.0) != nil }
    let others: HTML = """
      <details class="fold"\(HTML.when(isChanged, " open"))><summary>More choices\(Icon.chevronDown)</summary><div class="form">
      \(HTML.row(choice("currency", Currency.all.map { ($0.code, $0.code) }), choice("decimal", [("point", "Point: 1,250.50"), ("comma", "Comma: 1.250,50")])))
      \(HTML.row(choice("dates", [("day-first", "Day first"), ("month-first", "Month first")]), form.field("encoding", label("encoding"))))
      \(form.field("region", label("region"), hint: "Where all the homes are, if the rows leave that out."))
      \(form.tick("clear-empty", label("clear-empty")))
      \(form.tick("remove-missing", label("remove-missing"), hint: "Their photos and rates go for good."))
      </div></details>
      """
    return form.html(
      """
      \(HTML.when(sheets.count > 1, choice("sheet", sheets.map { ($0, $0) })))\(matching?.sheet.map { Form.hidden("matched", $0) })
      \(matching.map(Self.columns))\(others)\(Form.submit("Update the preview", style: ""))
      """, class: "form import-choices")
  }

  private static func columns(of matching: ColumnMatching) -> HTML {
    let meanings: [Form.Option] = ColumnMatching.meanings.map { ($0.name, $0.label) }.sorted {
      $0.1 < $1.1
    }
    // These are JSON or flags that only an export has.
    let ofExports = [ListingField.photoColors, .photoCaptions, .guestsAssumed, .rates, .reviews]
      .map(\.name)
    let rows = matching.columns.enumerated().map { position, column in
      let name = "column\(position)"
      let ticks: [Form.Option] =
        column.canBeTicks ? [(ColumnMatching.ticks, "This amenity: yes or no")] : []
      return Form(action: "find", target: "", values: [name: column.meaning]).field(
        name, column.heading,
        .choice(
          ticks + meanings.filter { $0.value == column.meaning || !ofExports.contains($0.value) }),
        hint: column.examples.isEmpty ? "Empty" : column.examples.joined(separator: " · "))
    }
    return .when(!rows.isEmpty, #"<div class="matches">\#(rows)</div>"#)
  }
}
