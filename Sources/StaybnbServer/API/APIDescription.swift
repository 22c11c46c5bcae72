import Foundation
import HTTPServer

/// The OpenAPI description, joined into one document from the files in `Assets/openapi`.
struct APIDescription: Sendable {
  let response: Response

  /// Puts each part in the place where `openapi.json` refers to it, as text, to keep its order.
  /// A folder stands for one object with the members of all its files.
  init() throws {
    let folder = try AssetFolder.locate().appendingPathComponent("openapi")
    func text(of part: String) throws -> String {
      let url = folder.appendingPathComponent(part)
      guard part.hasSuffix("/") else { return try String(contentsOf: url, encoding: .utf8) }
      let files = try FileManager.default.contentsOfDirectory(atPath: url.path)
      let members = try files.filter { $0.hasSuffix(".json") }.sorted().map {
        try text(of: part + $0).trimmingCharacters(in: .newlines).dropFirst().dropLast()
      }
      return "{" + members.joined(separator: ",") + "}"
    }
    var document = try text(of: "openapi.json")
    for part in ["schemas/", "responses.json", "parameters.json", "paths/"] {
      document = try document.replacingOccurrences(
        of: #"{ "$ref": "\#(part)" }"#, with: text(of: part))
    }
    response = Response(type: "application/json", body: Array(document.utf8))
  }
}
