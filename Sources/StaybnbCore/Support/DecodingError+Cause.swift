extension DecodingError {
  /// The dotted name of the field at fault, or nil where it is the document as a whole.
  package var field: String? {
    let path: [any CodingKey] =
      switch self {
      case .keyNotFound(let key, let context): context.codingPath + [key]
      case .typeMismatch(_, let context), .valueNotFound(_, let context): context.codingPath
      case .dataCorrupted(let context): context.codingPath
      @unknown default: []
      }
    let names = path.filter { $0.intValue == nil }.map(\.stringValue)
    return names.isEmpty ? nil : names.joined(separator: ".")
  }

  /// What is wrong, in words for whoever wrote the JSON.
  package var cause: String {
    guard let field else { return "not a valid JSON object" }
    switch self {
    case .keyNotFound, .valueNotFound: return "\(field) is missing"
    case .dataCorrupted(let context): return "\(field) \(context.debugDescription)"
    default: return "\(field) has the wrong type"
    }
  }
}
