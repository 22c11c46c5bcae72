import Foundation
import HTTPServer

/// The OpenAPI description, joined into one document from the files in `Assets/openapi`.
struct APIDescription: Sendable {
  let response: Response

  /// Puts each file in the place where `openapi.json` refers to it, as text, to keep its order.
  init() throws {
    let folder = try AssetFolder.locate().appendingPathComponent("openapi")
    func text(of file: String) throws -> String {
      try String(contentsOf: folder.appendingPathComponent(file), encoding: .utf8)
    }
    var document = try text(of: "openapi.json")
    for file in ["schemas.json", "responses.json", "parameters.json", "paths.json"] {
      document = try document.replacingOccurrences(
        of: #"{ "$ref": "\#(file)" }"#, with: text(of: file))
    }
    response = Response(type: "application/json", body: Array(document.utf8))
  }
}
