/// 128 random bits, written as 32 hexadecimal digits. Whoever has a booking's token can read and
/// cancel the booking, so keep it out of logs.
public struct SecretToken: Hashable, Sendable, TextCodable {
  package static let expectedText = "32 hexadecimal digits"

  /// The digits, in lower case.
  public let description: String

  /// Makes a token that nobody can guess, from the system's secure generator.
  public init() {
    description = (0..<32).map { _ in String(Int.random(in: 0..<16), radix: 16) }.joined()
  }

  /// Reads a token, or returns nil.
  public init?(_ text: String) {
    guard text.utf8.count == 32, text.allSatisfy({ $0.isASCII && $0.isHexDigit }) else {
      return nil
    }
    description = text.lowercased()
  }
}

extension SecretToken: Codable {
  /// Reads the digits.
  public init(from decoder: any Decoder) throws { self = try .decodeText(from: decoder) }

  /// Writes the digits.
  public func encode(to encoder: any Encoder) throws { try description.encode(to: encoder) }
}
