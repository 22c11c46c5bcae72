import HTTPServer
import StaybnbBackend
import StaybnbCore

/// The photos that the catalogue keeps.
enum PhotoRoutes {
  /// A name is a hash of the bytes, so what it names never changes.
  static func photo(_ name: PhotoName, _ parameters: Parameters, desk: PhotoDesk) throws -> Response
  {
    let pixels = parameters.text("size").flatMap { Int($0) } ?? PhotoName.largestSide
    let copy = try desk.copy(of: name, covering: pixels)
    return Response(type: copy.kind.mediaType, body: copy.bytes).lasting
  }
}
