import CZlib

/// A workbook from XML that a test writes.
struct MadeWorkbook {
  var parts: [(name: String, bytes: [UInt8])]

  /// Each sheet is its name and its rows' XML.
  init(_ sheets: [(String, String)], strings: String = "", styles: String = "", book: String = "") {
    func links(_ list: [(kind: String, target: String)]) -> String {
      let items = list.enumerated().map {
        #"<Relationship Id="r\#($0)" Type="x/\#($1.kind)" Target="\#($1.target)"/>"#
      }
      return "<Relationships>\(items.joined())</Relationships>"
    }
    let names = sheets.enumerated().map { #"<sheet name="\#($1.0)" r:id="r\#($0)"/>"# }.joined()
    let sheetLinks = sheets.indices.map { (kind: "worksheet", target: "\($0).xml") }
    let texts = [
      ("_rels/.rels", links([("officeDocument", "xl/book.xml")])),
      ("xl/book.xml", "<workbook>\(book)<sheets>\(names)</sheets></workbook>"),
      (
        "xl/_rels/book.xml.rels",
        links(sheetLinks + [("sharedStrings", "/xl/texts.xml"), ("styles", "../styles.xml")])
      ),
      ("xl/texts.xml", "<sst>\(strings)</sst>"),
      ("styles.xml", "<styleSheet>\(styles)</styleSheet>"),
    ]
    let tables = sheets.enumerated().map {
      ("xl/\($0).xml", "<worksheet><sheetData>\($1.1)</sheetData></worksheet>")
    }
    parts = (texts + tables).map { ($0, Array($1.utf8)) }
  }

  /// Rows of cells that hold text, with commas between them.
  static func rows(_ lines: String...) -> String {
    lines.map { line in
      let cells = line.split(separator: ",").map { #"<c t="inlineStr"><is><t>\#($0)</t></is></c>"# }
      return "<row>\(cells.joined())</row>"
    }.joined()
  }

  /// A zip archive of the parts, not compressed. `statedSize` replaces the last one's true size.
  func zipped(statedSize: Int? = nil) -> [UInt8] {
    func number(_ value: Int, _ width: Int) -> [UInt8] {
      (0..<width).map { UInt8(truncatingIfNeeded: value >> (8 * $0)) }
    }
    var (body, index) = ([UInt8](), [UInt8]())
    for (position, part) in parts.enumerated() {
      let size = position == parts.count - 1 ? statedSize ?? part.bytes.count : part.bytes.count
      let sum = Int(crc32(0, part.bytes, UInt32(part.bytes.count)))
      let facts: [[UInt8]] = [
        number(20, 2), number(0, 8), number(sum, 4), number(part.bytes.count, 4), number(size, 4),
        number(part.name.utf8.count, 2), number(0, 2),
      ]
      index += [0x50, 0x4B, 1, 2, 20, 0] + Array(facts.joined())
      index += number(0, 8) + number(0, 2) + number(body.count, 4) + Array(part.name.utf8)
      body += [0x50, 0x4B, 3, 4] + Array(facts.joined())
      body += Array(part.name.utf8) + part.bytes
    }
    let end: [[UInt8]] = [
      [0x50, 0x4B, 5, 6], number(0, 4), number(parts.count, 2), number(parts.count, 2),
      number(index.count, 4), number(body.count, 4), number(0, 2),
    ]
    return body + index + Array(end.joined())
  }
}
