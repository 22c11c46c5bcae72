import Testing

@testable import StaybnbImport

/// Hands out its bytes a few at a time, so that every boundary falls between two pieces.
private final class Trickle: ByteSource {
  private var rest: ArraySlice<UInt8>
  private let size: Int

  init(_ bytes: some Sequence<UInt8>, size: Int) {
    (rest, self.size) = (Array(bytes)[...], size)
  }

  func nextChunk() -> [UInt8] {
    defer { rest = rest.dropFirst(size) }
    return Array(rest.prefix(size))
  }
}

struct ReaderTests {
  private func rows(_ bytes: some Sequence<UInt8>, size: Int = 1 << 18) throws -> [[String]] {
    var reader = CSVReader(try ByteStream.text(of: Trickle(bytes, size: size)))
    var rows: [[String]] = []
    while let row = try reader.next() {
      rows.append(["\(row.line)"] + (0..<row.count).map { row[$0] })
    }
    return rows
  }

  private func json(_ text: String) throws -> JSONValue {
    try JSONParser.parse(Array(text.utf8)[...], line: 1)
  }

  @Test(arguments: [1, 2, 3, 7, 1000])
  func rowsDoNotDependOnHowTheBytesArrive(size: Int) throws {
    let text = "\u{FEFF}a,\"b,\"\"c\"\"\"\r\n,,\n\"x\ny\",\"bare\rreturn\"\r5\" TV,\"é\"s,\n\"\",z"
    let expected = [
      ["1", "a", "b,\"c\""], ["3", "x\ny", "bare\rreturn"], ["5", "5\" TV", "és", ""],
      ["6", "", "z"],
    ]
    #expect(try rows(text.utf8, size: size) == expected)
    let members = gzipped(text.utf8.prefix(9)) + gzipped(text.utf8.dropFirst(9)) + [0, 0]
    #expect(try rows(members, size: size) == expected)
  }

  @Test(arguments: [1, 2, 100])
  func linesEndInAnyWay(size: Int) throws {
    var reader = LineReader(ByteStream(Trickle("a\r\nb\rc\n\nd".utf8, size: size)))
    var lines: [String] = []
    while let line = try reader.next() { lines.append(String(utf8: line)) }
    #expect(lines == ["a", "b", "c", "", "d"])
  }

  private func text(_ bytes: [UInt8], as name: String? = nil, size: Int = 3) throws -> String {
    let encoding = try name.map { try #require(TextEncoding($0)) }
    return String(
      utf8: try ByteStream.text(of: Trickle(bytes, size: size), encoding: encoding).peek(.max))
  }

  @Test(
    arguments: [
      ("windows-1250", [0xA3, 0xF3, 0x64, 0x9F], "Łódź"), ("CP1251", [0xC4, 0xEE, 0xEC], "Дом"),
      ("shift_jis", [0x8B, 0x9E, 0x93, 0x73], "京都"),
      ("UTF-32", [0xFF, 0xFE, 0, 0, 65, 0, 0, 0], "A"),
      // iconv holds this last letter back, in case an accent follows it.
      ("windows-1258", [0x48, 0x75, 0x65], "Hue"),
    ] as [(String, [UInt8], String)])
  func aNamedEncodingIsConverted(name: String, bytes: [UInt8], expected: String) throws {
    #expect(try text(bytes, as: name) == expected)
  }

  @Test(arguments: 0...3) func aCharacterMayLieAcrossTwoChunks(shift: Int) throws {
    let long = String(repeating: "a", count: shift) + String(repeating: "é😀", count: 100_000)
    let bytes = ("\u{FEFF}" + long).utf16.flatMap { [UInt8($0 & 255), UInt8($0 >> 8)] }
    #expect(try text(bytes, size: 1 << 16).utf8.elementsEqual(long.utf8))
  }

  @Test func aRunOfInvalidUTF16ComesInOneChunk() throws {
    let halves = repeatElement([0x00, 0xDC] as [UInt8], count: 1000).joined()
    let source = try ConvertingSource(ByteStream(bytes: halves), from: .utf16LittleEndian)
    #expect(try String(utf8: source.nextChunk()) == String(repeating: "\u{FFFD}", count: 1000))
  }

  @Test func halfAnEmojiInUTF16CostsOnlyItself() throws {
    let half: [UInt8] = [0x3D, 0xD8]
    #expect(try text([0xFF, 0xFE, 65, 0] + half + [66, 0] + half) == "A\u{FFFD}B\u{FFFD}")
    #expect(throws: ReadError("the UTF-16 text is cut off")) { try text([0xFF, 0xFE, 65, 0, 66]) }
  }

  @Test(arguments: [[0x41, 0xFF, 0x41], [0x41, 0x8B]] as [[UInt8]])
  func bytesThatTheNamedEncodingLacksAreRefused(bytes: [UInt8]) {
    #expect(throws: ReadError("the text is not shift_jis, or is cut off")) {
      try text(bytes, as: "shift_jis")
    }
  }

  @Test(arguments: ["", " ", "klingon", "UTF-8//IGNORE"]) func anUnknownEncodingIsNone(name: String)
  {
    #expect(TextEncoding(name) == nil)
  }

  @Test func gzipThatIsCutAnywhereIsAnError() {
    let packed = gzipped("a,b\n1,2\n".utf8)
    for length in 2..<packed.count {
      #expect(throws: ReadError("the gzip data is cut off; copy or download the file again")) {
        try rows(packed.prefix(length))
      }
    }
  }

  @Test func gzipWithAWrongChecksumIsAnError() {
    var packed = gzipped("a,b\n1,2\n".utf8)
    packed[packed.count - 6] ^= 1
    #expect(throws: ReadError("the gzip data is damaged; copy or download the file again")) {
      try rows(packed)
    }
  }

  @Test func aFileThatUnpacksBeyondReasonIsRefused() throws {
    let member = gzipped([UInt8](repeating: .lineFeed, count: ReadLimits.megabyte))
    let source = try GzipSource(ByteStream(bytes: repeatElement(member, count: 70).joined()))
    #expect(throws: ReadError("it unpacks to over the limit of 300 times its size")) {
      while try !source.nextChunk().isEmpty {}
    }
  }

  @Test func anOpenQuoteNamesItsLine() {
    #expect(throws: ReadError("a quote is never closed; the file may be cut off", line: 2)) {
      try rows("a\n\"b\nc\n".utf8)
    }
  }

  @Test func fieldsAndNestingHaveLimits() {
    let long = String(repeating: "x", count: ReadLimits.fieldBytes + 1)
    #expect(throws: ReadLimits.fieldTooLong(line: 1)) { try rows(long.utf8) }
    #expect(throws: ReadLimits.fieldTooLong(line: 1)) { try json("\"\(long)\"") }
    #expect(throws: ReadError("the JSON nests over the limit of 32 deep", line: 1)) {
      try json(String(repeating: "[", count: 100_000))
    }
  }

  @Test func jsonKeepsDigitsAndReadsEscapes() throws {
    let value = try json(#" [992729660928321123, -1.50e+2, "\u2013\ud83c\udfe0\ud83c\n\"", null] "#)
    #expect(
      value
        == .array([
          .number("992729660928321123"), .number("-1.50e+2"), .string("–🏠\u{FFFD}\n\""), .null,
        ]))
  }

  @Test(arguments: ["", "{", "[1,]", #"{"a" 1}"#, #""\x""#, #""\u12"#, "1.", "nul", "{} {}"])
  func malformedJSONIsRefused(text: String) {
    #expect(throws: JSONParser.Malformed.self) { try json(text) }
  }
}
