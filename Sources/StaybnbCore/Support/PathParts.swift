/// What stands between the slashes of a path.
package struct PathParts {
  private let parts: [String]

  /// Splits what follows `prefix`, or returns nil where the path does not start with it.
  package init?(_ path: String, after prefix: String) {
    guard path.utf8.starts(with: prefix.utf8) else { return nil }
    parts = path.utf8.dropFirst(prefix.utf8.count).split(separator: UInt8(ascii: "/"))
      .map { String(decoding: $0, as: UTF8.self) }
  }

  package var count: Int { parts.count }

  package subscript(offset: Int) -> String? { offset < parts.count ? parts[offset] : nil }
}
