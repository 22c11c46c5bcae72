import Foundation

extension Decodable {
  /// Decodes JSON that another program sent, and throws `DecodingError` where it is malformed.
  ///
  /// Swift 6.0's `JSONDecoder` stops the process at a key with a bad escape or a line break in it,
  /// so the other parser reads the text first.
  package init(json: Data) throws {
    guard (try? JSONSerialization.jsonObject(with: json, options: .fragmentsAllowed)) != nil else {
      throw DecodingError.dataCorrupted(.init(codingPath: [], debugDescription: "is not JSON"))
    }
    self = try JSONDecoder().decode(Self.self, from: json)
  }
}
