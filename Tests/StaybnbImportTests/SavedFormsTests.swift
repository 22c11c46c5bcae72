import Foundation
import Testing

@testable import StaybnbCore
@testable import StaybnbImport

struct SavedFormsTests {
  private static let clean = """
    id,name,latitude,longitude,price,room_type,maximum_nights
    24742386,"Café ’Sol’, €",38.71,-9.14,1250.5,Private room,1125

    """

  private func stays(_ bytes: some Sequence<UInt8>) throws -> [Listing] {
    let bench = try Workbench()
    try bench.load(files: [Array(bytes)])
    return try bench.stays()
  }

  @Test(
    arguments: ["room_type", "type"],
    [
      "sep=;\r\nid;name;latitude;longitude;price;KIND;maximum_nights\r\n"
        + "24742386,0;Café ’Sol’, €;38,71;-9,14;1.250,50;Private room;1.125\r\n",
      "My stays\r\t\t\r\tID\t Name \tLATITUDE\tLongitude\tPrice\tKIND\tMaximum Nights\t\r\r"
        + "0\t24,742,386\tCafé ’Sol’, €\t38.71\t−9.14\t$1,250.50\tPrivate room\t1,125\r",
      "id, name, latitude, longitude, price, KIND, maximum_nights, beds\n"
        + "24742386.0, \"Café ’Sol’, €\", 38.71, -9.14, 1250.5, Private room, 1125.0, NA",
    ])
  func aResavedTableGivesTheSameStays(kind: String, text: String) throws {
    let expected = try stays(Self.clean.replacing("room_type", with: kind).utf8)
    #expect(try stays(text.replacing("KIND", with: kind).utf8) == expected)
  }

  @Test(arguments: [String.Encoding.utf16, .utf16BigEndian, .utf16LittleEndian, .windowsCP1252])
  func everyEncodingGivesTheSameStays(encoding: String.Encoding) throws {
    #expect(try stays(try saved(Self.clean, as: encoding)) == stays(Self.clean.utf8))
  }

  @Test(arguments: [String.Encoding.utf8, .windowsCP1252], [-1, 0, 9])
  func theFirstAccentMayComeLate(encoding: String.Encoding, offset: Int) throws {
    let text = String(repeating: "a", count: FileSource.chunkSize + offset) + "é€"
    let file = ByteStream(bytes: gzipped(try saved(text, as: encoding)))
    let stream = try ByteStream.text(of: GzipSource(file))
    #expect(try stream.peek(.max).elementsEqual(text.utf8))
  }

  /// Swift 6.0's Foundation cannot write Windows-1252 on Linux.
  private func saved(_ text: String, as encoding: String.Encoding) throws -> Data {
    guard encoding == .windowsCP1252 else { return try #require(text.data(using: encoding)) }
    let beyondLatin1: [Unicode.Scalar: UInt8] = ["€": 0x80, "’": 0x92]
    return Data(text.unicodeScalars.map { beyondLatin1[$0] ?? UInt8($0.value) })
  }

  @Test(arguments: [0x81, 0x8D, 0x8F, 0x90, 0x9D] as [UInt8])
  func aByteThatWindows1252DoesNotUseIsRefused(byte: UInt8) {
    #expect(throws: ReadError.self) {
      try ByteStream(UnmarkedTextSource(ByteStream(bytes: [0x41, byte, 0x41]))).peek(.max)
    }
  }

  @Test func theExampleImportsCleanly() throws {
    let report = try Workbench().load(files: [Array(example("cottages.csv"))])
    #expect(report.added == 12 && report.warnings.isEmpty && report.currency.code == "GBP")
  }

  @Test func damagedTablesEndInAResultOrAnImportError() throws {
    let bench = try Workbench()
    let lines = try example("cottages.csv").split(separator: .lineFeed).prefix(3)
    let pieces =
      "\" , ; \t \r \n . - ' € $ ¥ ( [ { e+99 ,000 °W sep= \0 \u{FEFF} 99999999999999999999"
      .utf8.split(separator: .space).map(Array.init) + [[0xFF, 0xFE], [0x81], [0xC3], []]
    var random = SeededRandom(seed: 5)
    var results = 0
    for _ in 0..<300 {
      var bytes = Array(lines.joined(separator: [.lineFeed]))
      for _ in 0..<random.integer(1...4) {
        let start = random.integer(0...bytes.count)
        let end = min(bytes.count, start + random.integer(0...3))
        bytes.replaceSubrange(start..<end, with: random.pick(pieces))
      }
      do {
        try bench.load(files: [bytes], options: .init(dryRun: true))
        results += 1
      } catch {
        #expect(error is ImportError)
      }
    }
    #expect((50..<300).contains(results))
  }

  @Test func insideAirbnbsDollarIsAnyCurrency() throws {
    let bench = try Workbench()
    let report = try bench.load(table([:]), options: .init(currency: Currency("EUR")))
    #expect(try bench.onlyStay().pricePerNight == 90 && report.currency.code == "EUR")
  }

  @Test(arguments: ["<script>alert(1)</script>", "=1+1", "'Tis home"])
  func aTitleIsKeptAsTyped(title: String) throws {
    #expect(try stays(table(["name": title]).utf8).map(\.title) == [title])
  }

  @Test(arguments: [
    ("Dishwasher", ["dishwasher"]), ("Hair dryer", ["hair-dryer"]),
    ("Private pool - heated, pool cover, pool toys", ["pool"]), ("Pool table - full size", []),
    ("TV sound bar Bluetooth sound system", []),
    ("Garden herbs body soap", []), ("HDTV with sound system", ["tv"]),
  ])
  func anAmenityIsWhatItsMainWordsSay(words: String, filters: [String]) {
    #expect(Amenity.recognised(in: words).map(\.id) == filters)
  }
}
