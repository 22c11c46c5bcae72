import StaybnbCore

/// A workbook's texts, which cells refer to by number. They may not fit in memory.
final class SharedStrings {
  private static let most = 10_000_000

  private let spool = Spool()
  /// Where each text ends, after where the first begins.
  private var ends = [0]

  func read(_ reader: XMLReader) throws {
    var text = CellText()
    try reader.readAll { event in
      try text.add(event, line: nil)
      guard case .end("si") = event else { return }
      guard ends.count <= Self.most else {
        throw ReadError("the workbook is over the limit of \(Wording.count(Self.most, "text"))")
      }
      ends.append(try spool.append(text.take()[...]).upperBound)
    }
  }

  subscript(number: Int) -> [UInt8] {
    get throws {
      guard (0..<ends.count - 1).contains(number) else { throw ZipArchive.damaged }
      return try spool[ends[number]..<ends[number + 1]]
    }
  }
}

/// Gathers the characters of a cell's value, or of a text that may come in runs of several fonts.
struct CellText {
  private var bytes: [UInt8] = []
  private var isInValue = false
  /// Japanese text comes with how to pronounce it.
  private var isPhonetic = false

  mutating func add(_ event: XMLReader.Event, line: Int?) throws {
    switch event {
    case .start(let name, _): note(name, isOpen: true)
    case .end(let name): note(name, isOpen: false)
    case .text(let piece):
      guard isInValue, !isPhonetic else { return }
      bytes += piece
      guard bytes.count <= ReadLimits.fieldBytes else { throw ReadLimits.fieldTooLong(line: line) }
    }
  }

  /// Returns the text so far, and starts again.
  mutating func take() -> [UInt8] {
    defer { bytes.removeAll(keepingCapacity: true) }
    return bytes.contains(UInt8(ascii: "_")) ? Self.unescaped(bytes[...]) : bytes
  }

  private mutating func note(_ element: String, isOpen: Bool) {
    if element == "v" || element == "t" { isInValue = isOpen }
    if element == "rPh" { isPhonetic = isOpen }
  }

  /// Excel writes a character that XML would change as `_x000D_`.
  private static func unescaped(_ text: ArraySlice<UInt8>) -> [UInt8] {
    var (rest, plain) = (text, [UInt8]())
    while let byte = rest.first {
      let escape = rest.prefix(7)
      if escape.count == 7, escape.starts(with: "_x".utf8), escape.last == byte,
        let code = UInt32(String(utf8: escape.dropFirst(2).dropLast()), radix: 16)
      {
        plain += String(Unicode.Scalar(code) ?? "\u{FFFD}").utf8
        rest = rest.dropFirst(7)
      } else {
        plain.append(rest.removeFirst())
      }
    }
    return plain
  }
}
