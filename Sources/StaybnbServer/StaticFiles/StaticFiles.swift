import CZlib
import Foundation
import HTTPServer
import StaybnbCore

/// The browser's styles, scripts and map data, read and compressed at the start.
///
/// Only files found then are ever served, so no path in a request reaches the disk.
struct StaticFiles: Sendable {
  private struct File {
    let type: String
    let bytes: [UInt8]
    let packed: [UInt8]?
  }

  private static let types = [
    "css": "text/css; charset=utf-8", "js": "text/javascript; charset=utf-8",
    "json": "application/json", "svg": "image/svg+xml", "png": "image/png",
    "bin": "application/octet-stream",
  ]

  private var files: [String: File] = [:]
  /// Changes with any file. As the first folder of a path, it lets a browser keep the file for good.
  private let version: String

  /// Reads the site's own files, and Leaflet's where the system has it.
  init() throws {
    try Self.read(folder: AssetFolder.locate(), as: "", into: &files)
    if let leaflet = Leaflet.systemFolder {
      try Self.read(folder: leaflet, as: Leaflet.folderName + "/", into: &files)
    }
    let sums = files.map { "\($0) \(crc32(0, $1.bytes, UInt32(clamping: $1.bytes.count)))" }
    version = "v-\(Fingerprint(of: sums.sorted()))"
  }

  /// The address of a file such as `css/base.css`.
  func route(_ path: String) -> Route { .asset("\(version)/\(path)") }

  func respond(to request: Request, path: String) throws -> Response {
    // A page from before an upgrade names another version, and gets today's file.
    let name = path.hasPrefix("v-") ? String(path.drop { $0 != "/" }.dropFirst()) : path
    guard let file = files[name] else { throw Failure(.notFound, "There is no such file") }
    let packed = request.acceptsGzip ? file.packed : nil
    let tag = "\"\(version)\(packed == nil ? "" : "-gzip")\""
    var response = Response(type: file.type, body: packed ?? file.bytes)
    if packed != nil { response.headers["Content-Encoding"] = "gzip" }
    response.headers["ETag"] = tag
    response.headers["Vary"] = "Accept-Encoding"
    response.headers["Cache-Control"] =
      path.hasPrefix(version) ? "public, max-age=31536000, immutable" : "no-cache"
    return response
  }

  private static func read(folder: URL, as prefix: String, into files: inout [String: File]) throws
  {
    for path in try FileManager.default.subpathsOfDirectory(atPath: folder.path) {
      let url = folder.appendingPathComponent(path)
      guard let type = types[url.pathExtension] else { continue }
      let bytes = Array(try Data(contentsOf: url))
      let isText = !["png", "bin"].contains(url.pathExtension)
      files[prefix + path] = File(type: type, bytes: bytes, packed: isText ? gzipped(bytes) : nil)
    }
  }
}
