import StaybnbBackend

/// One unfolded line of iCalendar: `NAME;PARAMETERS:value`.
struct ContentLine {
  /// In upper case, as are the parameters and the value: no text that is read has a case.
  let name: String
  let parameters: [String]
  let value: String
  /// Where it starts in the file, from 1.
  let number: Int

  /// A line without a colon gets an empty value. Some sites leave line breaks in descriptions.
  init(_ bytes: [UInt8], number: Int) {
    var isQuoted = false
    let colon = bytes.firstIndex { byte in
      if byte == .quote { isQuoted.toggle() }
      return !isQuoted && byte == UInt8(ascii: ":")
    }
    func word(_ part: some Collection<UInt8>) -> String { String(utf8: part).trimmed.uppercased() }
    let head = bytes[..<(colon ?? bytes.endIndex)].split(separator: UInt8(ascii: ";"))
    name = head.first.map(word) ?? ""
    parameters = head.dropFirst().map { word($0.filter { $0 != .quote }) }
    value = colon.map { word(bytes[($0 + 1)...]) } ?? ""
    self.number = number
  }

  /// Passes each line that is not empty to `visit`, joined with those that continue it.
  static func scan(_ stream: ByteStream, _ visit: (ContentLine) throws -> Void) throws {
    var lines = LineReader(stream)
    var (pending, start, size) = ([UInt8](), 0, 0)
    while let line = try lines.next() {
      size += line.count + 1
      guard size <= TakenRuns.mostBytes else { throw ReadError(TakenRuns.tooLarge) }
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
}
