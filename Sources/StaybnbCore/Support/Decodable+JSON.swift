import Foundation

extension Decodable {
  /// Decodes JSON that another program sent, and throws `DecodingError` where it is malformed.
  package init(json: Data) throws {
    if JSONDecoder.crashesOnMalformedKeys,
      (try? JSONSerialization.jsonObject(with: json, options: .fragmentsAllowed)) == nil
    {
      throw DecodingError.dataCorrupted(.init(codingPath: [], debugDescription: "is not JSON"))
    }
    self = try JSONDecoder().decode(Self.self, from: json)
  }
}

extension JSONDecoder {
  /// Older Foundations stop the process at a key with a bad escape or a line break in it, so there
  /// another parser must check the text first. Apple's Foundation comes with the system, and
  /// Linux's with the compiler.
  fileprivate static var crashesOnMalformedKeys: Bool {
    #if canImport(Darwin)
      if #available(iOS 26, macOS 26, *) { return false }
      return true
    #elseif compiler(>=6.2)
      return false
    #else
      return true
    #endif
  }
}
