import Foundation
import StaybnbCore

/// Lists as people type them into one cell.
enum TypedList {
  /// A cell that only says yes or no stands for the amenity that its `heading` names.
  static func items(in text: String, of field: ListingField, under heading: String) -> [JSONValue] {
    if let items = json(text)?.elements { return items }
    if field == .amenities, let isThere = Vocabulary.truth(text) {
      return isThere && TableField(heading: heading) != .listing(.amenities)
        ? [.string(heading)] : []
    }
    let isBracketed = ["[]", "{}"].contains(String(text.prefix(1) + text.suffix(1)))
    let body = isBracketed ? text.dropFirst().dropLast() : text[...]
    return (field == .photos ? addresses(in: body) : phrases(in: body))
      .map(bare).filter { !$0.isEmpty }.map(JSONValue.string)
  }

  static func json(_ text: String) -> JSONValue? {
    try? JSONParser.parse(Array(text.utf8)[...], line: 1)
  }

  /// Commas part the items only where nothing stronger does, and never inside brackets.
  private static func phrases(in text: Substring) -> [Substring] {
    func split(where isSeparator: (Character) -> Bool) -> [Substring] {
      var depth = 0
      let mayNest = text.contains(")")
      return text.split { character in
        if mayNest, character == "(" { depth += 1 }
        if character == ")" { depth = max(0, depth - 1) }
        return depth == 0 && isSeparator(character)
      }
    }
    let parts = split { $0.isNewline || ";|•·".contains($0) }
    return parts.count > 1 ? parts : split { ",，、".contains($0) }
  }

  /// A web address may hold a comma, and a file's name a space.
  private static func addresses(in text: Substring) -> [Substring] {
    text.replacingOccurrences(
      of: #"[\s,;]+(?=["']?https?://)|[,;]\s"#, with: "\n", options: .regularExpression
    )
    .split { $0.isNewline || $0 == "|" }
    .flatMap { part in part.contains("://") ? [part] : part.split { $0 == "," || $0 == ";" } }
  }

  /// The item without a bullet before it, or quotes around it.
  private static func bare(_ item: Substring) -> String {
    let text = String(item).trimmed
    if text.hasPrefix("- ") || text.hasPrefix("* ") { return String(text.dropFirst(2)).trimmed }
    let isQuoted = text.count > 1 && text.first == text.last && ["'", "\""].contains(text.first)
    return isQuoted ? String(text.dropFirst().dropLast()) : text
  }
}
