import HTTPServer
import StaybnbBackend
import StaybnbCore

/// The photos that the catalogue keeps.
enum PhotoRoutes {
  /// A name is a hash of the bytes, so what it names never changes.
  static func photo(_ name: PhotoName, stays: GuestService) throws -> Response {
    var response = Response(type: name.kind.mediaType, body: try stays.photo(name))
    response.headers["Cache-Control"] = "public, max-age=31536000, immutable"
    return response
  }
}
