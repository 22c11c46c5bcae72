import Foundation

/// An Excel workbook (.xlsx): a zip of XML parts that name one another.
final class Workbook {
  struct Sheet {
    let name: String
    let isHidden: Bool
    fileprivate let part: String
  }

  /// What a part says of another.
  private struct Link {
    let id: String
    /// The last word of its type, such as `worksheet`.
    let kind: String
    let part: String
  }

  private static let mostSheets = 500
  /// The limit of each part that is held in memory, which is all but the sheets and their texts.
  private static let smallPartBytes = 32 * ReadLimits.megabyte

  private(set) var sheets: [Sheet] = []
  let strings = SharedStrings()
  /// By a cell's style number.
  private(set) var formats: [CellFormat] = []
  /// Whether its days count from 1904, as on early Macs, and not from 1900.
  private(set) var startsIn1904 = false
  let archive: ZipArchive

  /// Nil where the archive is something else.
  init?(_ archive: ZipArchive) throws {
    self.archive = archive
    guard let main = try links(of: "").first(where: { $0.kind == "officeDocument" })?.part,
      main.lowercased().hasSuffix(".xml")
    else { return nil }
    let links = try links(of: main)
    try readSheets(in: main, links: links.filter { $0.kind == "worksheet" })
    guard !sheets.isEmpty else { return nil }
    if let part = links.first(where: { $0.kind == "styles" })?.part { try readFormats(in: part) }
    if let part = links.first(where: { $0.kind == "sharedStrings" })?.part,
      let member = try archive.member(part)
    {
      try strings.read(XMLReader(member))
    }
  }

  func open(_ sheet: Sheet) throws -> SheetSource {
    guard let member = try archive.member(sheet.part) else { throw ZipArchive.damaged }
    return SheetSource(try XMLReader(member), in: self)
  }

  private func readSheets(in part: String, links: [Link]) throws {
    let parts = Dictionary(links.map { ($0.id, $0.part) }) { first, _ in first }
    try read(part) { name, attributes in
      if name == "workbookPr" { startsIn1904 = ["1", "true"].contains(attributes["date1904"]) }
      // A sheet that is only a chart has no such link.
      guard name == "sheet", let part = attributes["id"].flatMap({ parts[$0] }) else { return }
      guard sheets.count < Self.mostSheets else {
        throw ReadError("the workbook is over the limit of \(Self.mostSheets) sheets")
      }
      let title = String((attributes["name"] ?? "").singleLine.unicodeScalars.prefix(100))
      let isHidden = (attributes["state"] ?? "visible") != "visible"
      sheets.append(Sheet(name: title, isHidden: isHidden, part: part))
    }
  }

  private func readFormats(in part: String) throws {
    var custom: [Int: CellFormat] = [:]
    // Named styles and conditional ones have elements of the same names.
    var section = ""
    try read(part) { name, attributes in
      if ["numFmts", "cellStyleXfs", "cellXfs", "dxfs"].contains(name) { section = name }
      let number = attributes["numFmtId"].flatMap { Int($0) } ?? 0
      if section == "numFmts", name == "numFmt" {
        custom[number] = CellFormat(code: attributes["formatCode"] ?? "")
      } else if section == "cellXfs", name == "xf" {
        formats.append(custom[number] ?? CellFormat(builtIn: number))
      }
    }
  }

  /// The links of a part, or with no name those of the archive itself.
  private func links(of part: String) throws -> [Link] {
    var folder = part.split(separator: "/")
    let file = folder.popLast() ?? ""
    var links: [Link] = []
    try read((folder + ["_rels", file + ".rels"]).joined(separator: "/")) { _, attributes in
      guard let id = attributes["Id"], let target = attributes["Target"],
        let kind = attributes["Type"]?.split(separator: "/").last
      else { return }
      var path = target.hasPrefix("/") ? [] : folder
      for step in target.split(separator: "/") where step != "." {
        if step == ".." { _ = path.popLast() } else { path.append(step) }
      }
      links.append(Link(id: id, kind: String(kind), part: path.joined(separator: "/")))
    }
    return links
  }

  /// Passes each element of a part to `visit`, if there is such a part.
  private func read(_ part: String, _ visit: (String, XMLReader.Attributes) throws -> Void) throws {
    guard let member = try archive.member(part) else { return }
    guard member.size <= Self.smallPartBytes else {
      let limit = Self.smallPartBytes / ReadLimits.megabyte
      throw ReadError("the workbook's styles or list of sheets are over the limit of \(limit) MB")
    }
    try XMLReader(member).readAll { event in
      if case .start(let name, let attributes) = event { try visit(name, attributes) }
    }
  }
}
