/// A value that is one string in JSON and in a query, and is checked when it is read.
package protocol TextCodable: LosslessStringConvertible {
  /// What the text must be, to follow "must be" in an error.
  static var expectedText: String { get }
}

extension TextCodable {
  package static func decodeText(from decoder: any Decoder) throws -> Self {
    let value = try decoder.singleValueContainer()
    guard let parsed = Self(try value.decode(String.self)) else {
      throw DecodingError.dataCorruptedError(in: value, debugDescription: "must be \(expectedText)")
    }
    return parsed
  }
}
