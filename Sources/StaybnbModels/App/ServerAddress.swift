import Foundation
import StaybnbCore

/// Reads the address that a guest types in the settings.
enum ServerAddress {
  /// The address in its one spelling, or nil for blank text, which stands for the sample.
  static func parse(_ text: String) throws(StayError) -> URL? {
    let text = text.trimmingCharacters(in: .whitespacesAndNewlines)
    guard !text.isEmpty else { return nil }
    guard ["http://", "https://"].contains(where: text.lowercased().hasPrefix) else {
      throw problem("Start the address with https:// or http://, as in http://localhost:8080")
    }
    guard !text.contains(where: \.isWhitespace), var parts = URLComponents(string: text),
      let host = parts.host, !host.isEmpty
    else { throw problem("That is not a web address. One looks like https://stays.example.com") }
    guard (1...65535).contains(parts.port ?? 80) else {
      throw problem("The port must be from 1 to 65535")
    }
    guard parts.user == nil, parts.password == nil else {
      throw problem("Leave the user name and password out of the address")
    }
    guard parts.path.allSatisfy({ $0 == "/" }), parts.query == nil, parts.fragment == nil else {
      throw problem("Give the site's address alone, with nothing after its name or port")
    }
    parts.path = ""
    return parts.string.flatMap { URL(string: $0.lowercased()) }
  }

  private static func problem(_ message: String) -> StayError {
    StayError(.invalid, message, field: "server")
  }
}
