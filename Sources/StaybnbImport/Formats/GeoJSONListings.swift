/// GeoJSON (RFC 7946) whose points are stays: a collection, or features one after another.
struct GeoJSONListings: FileFormat {
  static let name = "GeoJSON points"

  init?(_ sample: FileSample) {
    let scanner = JSONScanner(ByteStream(bytes: sample.bytes))
    var (isGeoJSON, isFirst) = (false, true)
    // The sample may end anywhere, or not be JSON at all.
    try? scanner.readObject { name in
      defer { isFirst = false }
      let start = try scanner.nextToken()
      if name == "features", start == UInt8(ascii: "[") {
        // An operator's own listing may have a list of features too, but hardly before all else.
        isGeoJSON = isGeoJSON || isFirst
        try scanner.readArray { isGeoJSON = try scanner.value().isFeature || isGeoJSON }
      } else if let text = try scanner.value().text, name == "type" {
        isGeoJSON = text == "Feature" || text == "FeatureCollection"
      }
    }
    guard isGeoJSON else { return nil }
  }

  func read(_ stream: ByteStream, into session: ImportSession) throws {
    let scanner = JSONScanner(stream)
    let objects = ListingObjects(session: session)
    while try scanner.nextToken() != nil {
      let line = scanner.line
      var members: [JSONValue.Member] = []
      var isCollection = false
      try scanner.readObject { name in
        if name == "features" {
          isCollection = true
          return try objects.readArray(from: scanner)
        }
        let value = try scanner.value()
        try objects.note(name, value, line: scanner.line)
        guard ["type", "id", "geometry", "properties"].contains(name) else { return }
        members.removeAll { $0.name == name }
        members.append(JSONValue.Member(name: name, value: value))
      }
      if isCollection { continue }
      try session.readRow(at: line) { try objects.save(.object(members), line: line) }
    }
    try objects.finish()
  }
}

extension JSONValue {
  /// One whose type is misspelt counts too, or that word would become the stay's category.
  var isFeature: Bool {
    self["type"] == .string("Feature")
      || self["properties"]?.members != nil && self["geometry"]?["coordinates"] != nil
  }
}
