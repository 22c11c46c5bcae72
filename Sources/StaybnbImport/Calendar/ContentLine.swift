/// One unfolded line of iCalendar: `NAME;PARAMETERS:value`.
struct ContentLine {
  /// A parameter is cut to this, since it is looked at again for each value of a list.
  private static let mostParameterBytes = 200

  /// In upper case.
  let name: String
  /// As written, without blanks at either end.
  let text: String
  /// Where it starts in the file, from 1.
  let number: Int
  /// Its `TZID` parameter.
  let zoneName: String?
  /// Its `RANGE` parameter, in upper case.
  let range: String?

  /// A line without a colon gets an empty value. Some sites leave line breaks in descriptions.
  init(_ bytes: [UInt8], number: Int) {
    let colon = Self.colon(in: bytes)
    let head = bytes[..<(colon ?? bytes.endIndex)].split(separator: UInt8(ascii: ";"))
    name = head.first.map { String(utf8: $0).trimmed.uppercased() } ?? ""
    let parameters = head.dropFirst().map { String(utf8: $0.filter { $0 != .quote }).trimmed }
    func parameter(_ key: String) -> String? {
      parameters.first { $0.uppercased().hasPrefix(key) }
        .map { String(utf8: $0.utf8.dropFirst(key.count).prefix(Self.mostParameterBytes)) }
    }
    zoneName = parameter("TZID=")
    range = parameter("RANGE=")?.uppercased()
    text = colon.map { String(utf8: bytes[($0 + 1)...]).trimmed } ?? ""
    self.number = number
  }

  /// The value in upper case.
  var value: String { text.uppercased() }

  /// The parts of a value that is a list.
  var values: [String] { value.split(separator: ",").map { String($0).trimmed } }

  /// Passes each line that is not empty to `visit`, joined with those that continue it. Bytes are
  /// joined before they are decoded, since a fold may fall inside a character.
  static func scan(_ stream: ByteStream, _ visit: (ContentLine) throws -> Void) throws {
    var lines = LineReader(stream)
    var (pending, start) = ([UInt8](), 0)
    while let line = try lines.next() {
      guard let first = line.first else { continue }
      if first.isBlank {
        pending += line.dropFirst()
      } else {
        if !pending.isEmpty { try visit(ContentLine(pending, number: start)) }
        (pending, start) = (Array(line), lines.line)
      }
    }
    if !pending.isEmpty { try visit(ContentLine(pending, number: start)) }
  }

  /// The colon before the value. Microsoft leaves colons unquoted in a zone's name, as in
  /// `TZID=tzone://Microsoft/Utc`, so after a `TZID` it is the one that a date follows.
  private static func colon(in bytes: [UInt8]) -> Int? {
    let colon = UInt8(ascii: ":")
    var isQuoted = false
    let first = bytes.firstIndex { byte in
      if byte == .quote { isQuoted.toggle() }
      return !isQuoted && byte == colon
    }
    guard let first, let last = bytes.lastIndex(of: colon), last != first,
      bytes[(last + 1)...].prefix(while: \.isDigit).count == "YYYYMMDD".count,
      String(utf8: bytes[..<first]).uppercased().contains(";TZID=")
    else { return first }
    return last
  }
}
