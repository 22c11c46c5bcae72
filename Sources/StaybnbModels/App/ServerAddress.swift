import Foundation
import StaybnbCore

/// Reads the address that a guest types in the settings.
enum ServerAddress {
  /// The address in its one spelling, or nil for blank text, which stands for the sample.
  static func parse(_ text: String) throws(StayError) -> URL? {
    let text = text.trimmingCharacters(in: .whitespacesAndNewlines)
    guard !text.isEmpty else { return nil }
    guard ["http://", "https://"].contains(where: text.lowercased().hasPrefix) else {
      throw problem(GuestText.addressLacksScheme)
    }
    guard !text.contains(where: \.isWhitespace), var parts = URLComponents(string: text),
      let host = parts.host, !host.isEmpty
    else { throw problem(GuestText.notAnAddress) }
    guard (1...65535).contains(parts.port ?? 80) else {
      throw problem(GuestText.portOutOfRange)
    }
    guard parts.user == nil, parts.password == nil else {
      throw problem(GuestText.addressHasPassword)
    }
    guard parts.path.allSatisfy({ $0 == "/" }), parts.query == nil, parts.fragment == nil else {
      throw problem(GuestText.addressHasPath)
    }
    parts.path = ""
    return parts.string.flatMap { URL(string: $0.lowercased()) }
  }

  private static func problem(_ message: String) -> StayError {
    StayError(.invalid, message, field: "server")
  }
}
