/// One JSON object with a list of listings in it, as web services and pandas' `table` form have.
struct JSONObjectListings: FileFormat {
  static let name = "JSON object"

  /// The name of the member that holds the listings.
  private let list: String

  init?(_ sample: FileSample) {
    let scanner = JSONScanner(ByteStream(bytes: sample.bytes))
    var list: String?
    var isListing = false
    // The sample may end anywhere, or not be JSON at all.
    try? scanner.readObject { name in
      isListing = isListing || Self.isPrice(name)
      guard try scanner.nextToken() == UInt8(ascii: "[") else {
        _ = try scanner.value()
        return
      }
      try scanner.readArray {
        let names = try scanner.value().members?.map(\.name) ?? []
        if list == nil, names.contains(where: Self.isPrice) { list = name }
      }
    }
    guard let list, !isListing else { return nil }
    self.list = list
  }

  func read(_ stream: ByteStream, into session: ImportSession) throws {
    let scanner = JSONScanner(stream)
    let objects = ListingObjects(session: session)
    while try scanner.nextToken() != nil {
      try scanner.readObject { name in
        if name == list { return try objects.readArray(from: scanner) }
        let value = try scanner.value()
        try objects.note(name, value, line: scanner.line)
        if value.elements?.first?.members?.contains(where: { Self.isPrice($0.name) }) == true {
          throw ReadError("there is a second list of stays; join the lists", line: scanner.line)
        }
      }
    }
    try objects.finish()
  }

  private static func isPrice(_ name: String) -> Bool {
    TableField(heading: name) == .listing(.pricePerNight)
  }
}
