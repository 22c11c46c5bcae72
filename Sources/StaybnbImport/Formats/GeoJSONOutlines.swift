import MapClustering
import StaybnbBackend
import StaybnbCore

/// GeoJSON whose polygons are neighbourhoods, such as Inside Airbnb's `neighbourhoods.geojson`.
struct GeoJSONOutlines: FileFormat {
  static let name = "GeoJSON neighbourhoods"
  static let rows = RowKind.outlines

  private static let nameKeys = ["neighbourhood", "neighborhood", "name", "title"]
  private static let longestName = 200
  private static let mostCorners = 2_000_000

  /// It has outlines and no points. The first feature may be longer than the sample, so this goes by
  /// how deep each geometry's coordinates nest.
  init?(_ sample: FileSample) {
    let scanner = JSONScanner(ByteStream(bytes: sample.bytes))
    var depths = Set<Int>()
    // The sample may end anywhere, or not be JSON at all.
    try? scanner.readMember("features") {
      try scanner.readArray {
        try scanner.readMember("geometry") {
          try scanner.readMember("coordinates") {
            depths.insert(try scanner.depthOfNextArray())
            try scanner.skipValue()
          }
        }
      }
    }
    guard depths.contains(where: { $0 >= 3 }), !depths.contains(1) else { return nil }
  }

  /// Features that share a name are parts of one outline, so saving waits for the file's end.
  func read(_ stream: ByteStream, into session: ImportSession) throws {
    let scanner = JSONScanner(stream)
    var shapes: [String: [[[Coordinate]]]] = [:]
    var corners = 0
    try scanner.readMember("features") {
      try scanner.readArray {
        let line = scanner.line
        let feature = try scanner.value()
        try session.readRow(at: line) {
          let name = try Self.name(of: feature)
          let shape = try Self.shape(of: feature["geometry"], named: name)
          corners += shape.joined().reduce(0) { $0 + $1.count }
          shapes[name, default: []] += shape
        }
        guard corners <= Self.mostCorners else {
          let limit = Wording.count(Self.mostCorners, "corner")
          throw ReadError("the outlines are over the limit of \(limit); simplify them", line: line)
        }
      }
    }
    guard try scanner.nextToken() == nil else {
      throw ReadError("there is more text after the collection", line: scanner.line)
    }
    for (name, shape) in shapes {
      if let outline = Outline(name: name, shape: shape) { session.catalog.save(outline) }
    }
  }

  private static func name(of feature: JSONValue) throws -> String {
    if case .object(let properties) = feature["properties"] {
      for key in nameKeys {
        let name = properties.first { $0.name.lowercased() == key }?.value.text?.singleLine.trimmed
        if let name, !name.isEmpty { return String(name.prefix(longestName)) }
      }
    }
    throw RowProblem("the feature has no neighbourhood or name property")
  }

  private static func shape(of geometry: JSONValue?, named name: String) throws -> [[[Coordinate]]]
  {
    func items(_ value: JSONValue?) throws -> [JSONValue] {
      guard let items = value?.elements else {
        throw RowProblem("the coordinates are not lists of rings", value: name)
      }
      return items
    }
    func corner(_ position: JSONValue) throws -> Coordinate {
      let numbers = try items(position).prefix(2).compactMap { $0.text.flatMap(Double.init) }
      guard numbers.count == 2,
        let corner = try? Coordinate(latitude: numbers[1], longitude: numbers[0])
      else {
        throw RowProblem(
          "a corner is not a longitude and a latitude; save the file in WGS 84", value: name)
      }
      return corner
    }
    let type = geometry?["type"]?.text
    guard let coordinates = geometry?["coordinates"], type == "Polygon" || type == "MultiPolygon"
    else { throw RowProblem("the geometry is not a Polygon or a MultiPolygon", value: name) }
    let polygons = type == "Polygon" ? [coordinates] : try items(coordinates)
    let shape = try polygons.map { try items($0).map { try items($0).map(corner) } }
    guard Outline(name: name, shape: shape) != nil else {
      throw RowProblem("the outline encloses nothing", value: name)
    }
    return shape
  }
}
