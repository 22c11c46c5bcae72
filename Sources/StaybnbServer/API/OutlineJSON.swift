import StaybnbCore

/// Neighbourhoods as a GeoJSON `FeatureCollection` of `MultiPolygon`s.
enum OutlineJSON {
  static func collection(_ outlines: [Outline]) -> [UInt8] {
    var json = JSONWriter()
    json.raw(#"{"type":"FeatureCollection","features":"#)
    json.list(outlines) { json, outline in
      let box = outline.bounds
      json.raw(#"{"type":"Feature","bbox":"#)
      json.angles([box.west, box.south, box.east, box.north])
      json.raw(#","properties":{"name":"#)
      json.string(outline.name)
      json.raw(#","label":"#)
      json.angles([outline.label.longitude, outline.label.latitude])
      json.raw(#"},"geometry":{"type":"MultiPolygon","coordinates":"#)
      json.list(outline.polygons) { json, rings in
        json.list(rings) { json, ring in
          json.list(ring) { $0.angles([$1.longitude, $1.latitude]) }
        }
      }
      json.raw("}}")
    }
    json.raw("}")
    return json.bytes
  }
}

extension JSONWriter {
  fileprivate mutating func list<Item>(_ items: [Item], _ write: (inout JSONWriter, Item) -> Void) {
    raw("[")
    for (index, item) in items.enumerated() {
      if index > 0 { raw(",") }
      write(&self, item)
    }
    raw("]")
  }

  fileprivate mutating func angles(_ values: [Double]) { list(values) { $0.degrees($1) } }
}
