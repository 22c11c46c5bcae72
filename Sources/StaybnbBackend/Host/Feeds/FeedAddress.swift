import Foundation

/// Where another site publishes a calendar. All of it but the host is a secret.
package struct FeedAddress: Sendable {
  package let url: URL
  package let host: String

  /// Reads an http, https or webcal address, or returns nil. Webcal is fetched as https.
  package init?(_ text: String) {
    guard var parts = URLComponents(string: text.trimmingCharacters(in: .whitespacesAndNewlines))
    else { return nil }
    let scheme = parts.scheme?.lowercased()
    parts.scheme = scheme == "webcal" || scheme == "webcals" ? "https" : scheme
    guard ["http", "https"].contains(parts.scheme), let host = parts.host, !host.isEmpty,
      (1...65535).contains(parts.port ?? 1), let url = parts.url
    else { return nil }
    (self.url, self.host) = (url, host)
  }
}
