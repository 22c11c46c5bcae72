/// One JSON object with a list of listings in it, as web services and pandas' `table` form have.
struct JSONObjectListings: FileFormat {
  static let name = "JSON object"

  /// How many objects deep the list may be, as in `{"data": {"listings": […]}}`.
  private static let deepest = 3

  /// The names that lead to the member that holds the listings.
  private let list: [String]
  private let options: TableOptions

  init?(_ sample: FileSample) {
    let scanner = JSONScanner(ByteStream(bytes: sample.bytes))
    var list: [String]?
    var isListing = false
    func search(under path: [String]) throws {
      try scanner.readObject { name in
        let path = path + [name]
        isListing = isListing || Self.isPrice(path.joined(separator: "."), sample.options)
        switch try scanner.nextToken() {
        case UInt8(ascii: "["):
          try scanner.readArray {
            let value = try scanner.value()
            if list == nil, Self.hasPrice(value, sample.options) { list = path }
          }
        case UInt8(ascii: "{") where path.count < Self.deepest && name != "rates":
          try search(under: path)
        default: try scanner.skipValue()
        }
      }
    }
    // The sample may end anywhere, or not be JSON at all.
    try? search(under: [])
    guard let list, !isListing else { return nil }
    (self.list, options) = (list, sample.options)
  }

  func read(_ stream: ByteStream, into session: ImportSession) throws {
    let scanner = JSONScanner(stream)
    let objects = ListingObjects(session: session)
    func read(_ path: ArraySlice<String>) throws {
      guard let next = path.first else { return try objects.readArray(from: scanner) }
      try scanner.readObject { name in
        if name == next { return try read(path.dropFirst()) }
        let value = try scanner.value()
        try objects.note(name, value, line: scanner.line)
        if let first = value.elements?.first, Self.hasPrice(first, options) {
          throw ReadError("there is a second list of stays; join the lists", line: scanner.line)
        }
      }
    }
    while try scanner.nextToken() != nil { try read(list[...]) }
    try objects.finish()
  }

  private static func isPrice(_ path: String, _ options: TableOptions) -> Bool {
    TableField(heading: path) == .listing(.pricePerNight)
      || options.columns.contains { $0.field == .listing(.pricePerNight) && $0.column == path }
  }

  private static func hasPrice(_ value: JSONValue, _ options: TableOptions) -> Bool {
    guard let members = value.members else { return false }
    var options = options
    options.columns = options.choices(for: PropertyReader.header(of: members, line: 1))
    let flat = JSONValue.flattened(members, chosen: options.columns.map(\.column)) { _ in false }
    return flat.contains { isPrice($0.name, options) }
  }
}
