/// Turns the light HTML of a description into plain text.
enum HTMLText {
  private static let breakingTags: Set<String> = [
    "br", "p", "div", "li", "ul", "ol", "h1", "h2", "h3", "h4", "h5", "h6", "hr",
  ]
  private static let inlineTags: Set<String> = [
    "a", "b", "i", "u", "em", "strong", "span", "font", "img",
  ]
  private static let entities = [
    "amp": "&", "lt": "<", "gt": ">", "quot": "\"", "apos": "'", "nbsp": " ",
  ]

  /// Other text in angle brackets stays, as hosts write "<5 min" and "<Kitchen>".
  static func plain(_ html: String) -> String {
    var rest = Array(html.utf8)[...]
    var text: [UInt8] = []
    text.reserveCapacity(rest.count)
    while let byte = rest.popFirst() {
      if byte == UInt8(ascii: "<"), let breaksLine = takeTag(from: &rest) {
        if breaksLine { endLine(of: &text) }
      } else if byte == UInt8(ascii: "&"), let character = takeEntity(from: &rest) {
        text += character.utf8
      } else if byte.isLineEnd {
        if byte == .lineFeed || rest.first != .lineFeed { endLine(of: &text) }
      } else if byte != .space || text.last?.isBlank == false {
        text.append(byte)
      }
    }
    return String(utf8: text).trimmed
  }

  /// Leaves at most one empty line between paragraphs.
  private static func endLine(of text: inout [UInt8]) {
    while text.last == .space { text.removeLast() }
    if !text.suffix(2).allSatisfy(\.isLineEnd) { text.append(.lineFeed) }
  }

  /// Takes what follows a `<` if it is a tag, and returns whether the tag ends a line.
  private static func takeTag(from rest: inout ArraySlice<UInt8>) -> Bool? {
    let tag = rest.dropFirst(rest.first == UInt8(ascii: "/") ? 1 : 0)
    let name = String(utf8: tag.prefix { $0.isLetter || $0.isDigit }).lowercased()
    let breaksLine = breakingTags.contains(name)
    guard tag.isEmpty || breaksLine || inlineTags.contains(name) else { return nil }
    if let end = tag.prefix(500).firstIndex(of: UInt8(ascii: ">")) {
      let inside = tag[..<end].dropFirst(name.utf8.count)
      guard inside.contains(UInt8(ascii: "=")) || isTagEnd(inside) else { return nil }
      rest = tag[(end + 1)...]
    } else {
      // Descriptions are cut at a fixed length, sometimes inside a tag.
      guard isTagEnd(tag.dropFirst(name.utf8.count)) else { return nil }
      rest = []
    }
    return breaksLine
  }

  private static func isTagEnd(_ bytes: ArraySlice<UInt8>) -> Bool {
    bytes.allSatisfy { $0.isBlank || $0 == UInt8(ascii: "/") }
  }

  private static func takeEntity(from rest: inout ArraySlice<UInt8>) -> String? {
    guard let end = rest.prefix(10).firstIndex(of: UInt8(ascii: ";")) else { return nil }
    let name = String(utf8: rest[..<end]).lowercased()
    let code =
      name.hasPrefix("#x")
      ? UInt32(name.dropFirst(2), radix: 16) : name.hasPrefix("#") ? UInt32(name.dropFirst()) : nil
    let numbered = code.flatMap { $0 < 32 ? " " : Unicode.Scalar($0) }.map { String($0) }
    guard let character = entities[name] ?? numbered else { return nil }
    rest = rest[(end + 1)...]
    return character
  }
}
