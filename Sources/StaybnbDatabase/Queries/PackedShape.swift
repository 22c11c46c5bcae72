import StaybnbCore

/// Polygons as little-endian 32-bit numbers: each list is its length and then its items, and a
/// corner is its x, y and zoom.
enum PackedShape {
  static func pack(_ polygons: [Outline.Polygon]) -> [UInt8] {
    var numbers = [Int32(polygons.count)]
    for rings in polygons {
      numbers.append(Int32(rings.count))
      for ring in rings {
        numbers.append(Int32(ring.count))
        for corner in ring { numbers += [corner.x, corner.y, corner.zoom] }
      }
    }
    return numbers.map(\.littleEndian).withUnsafeBytes(Array.init)
  }

  static func unpack(_ blob: [UInt8]) throws -> [Outline.Polygon] {
    try blob.withUnsafeBytes { bytes in
      var offset = 0
      func next() throws -> Int32 {
        guard offset + 4 <= bytes.count else {
          throw StayError.damaged("outline")
        }
        defer { offset += 4 }
        return Int32(littleEndian: bytes.loadUnaligned(fromByteOffset: offset, as: Int32.self))
      }
      func list<Item>(_ item: () throws -> Item) throws -> [Item] {
        try (0..<min(max(0, Int(next())), bytes.count)).map { _ in try item() }
      }
      return try list {
        try list { try list { try Outline.Corner(x: next(), y: next(), zoom: next()) } }
      }
    }
  }
}
