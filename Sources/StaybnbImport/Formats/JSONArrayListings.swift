/// One JSON array of listings, or of GeoJSON features, laid out in any way.
struct JSONArrayListings: FileFormat {
  static let name = "JSON array"

  init?(_ sample: FileSample) {
    // A table's title row may start with a bracket too.
    let marks = String(utf8: sample.bytes.lazy.filter { !$0.isBlank }.prefix(2))
    guard ["[{", "[]", "[[", "["].contains(marks) else { return nil }
  }

  func read(_ stream: ByteStream, into session: ImportSession) throws {
    let scanner = JSONScanner(stream)
    let objects = ListingObjects(session: session)
    while try scanner.nextToken() != nil { try objects.readArray(from: scanner) }
    try objects.finish()
  }
}
