import MapClustering

extension LocalStayService {
  private static let mostOutlines = 1000
  /// The points that an outline must span to be worth drawing.
  private static let smallestOutline = 3.0

  package func photo(_ name: PhotoName) throws -> [UInt8] {
    guard let bytes = try store.photo(name) else {
      throw StayError(.notFound, "There is no such photo")
    }
    return bytes
  }

  /// The neighbourhoods in an area, largest first, with only the corners that show there.
  package func outlines(in area: BoundingBox, at zoom: ZoomLevel) throws -> [Outline] {
    let span = Self.smallestOutline * Outline.degreesPerPoint(atZoom: zoom.value)
    return try store.outlines(in: area, spanning: span, limit: Self.mostOutlines)
      .map { $0.simplified(for: area, at: zoom) }
      .filter { !$0.polygons.isEmpty }
  }
}
