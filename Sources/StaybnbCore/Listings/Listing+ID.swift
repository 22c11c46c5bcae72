import Foundation

extension Listing {
  /// A stay's identity: a UUID, written in lower case.
  public struct ID: Hashable, Comparable, Sendable, TextCodable {
    package static let expectedText = "a UUID"

    /// The first and last eight bytes, as big-endian numbers.
    package let high: UInt64
    package let low: UInt64

    package init(high: UInt64, low: UInt64) {
      self.high = high
      self.low = low
    }

    /// Wraps a UUID.
    public init(_ uuid: UUID) {
      (high, low) = withUnsafeBytes(of: uuid.uuid) {
        (
          $0.loadUnaligned(as: UInt64.self).bigEndian,
          $0.loadUnaligned(fromByteOffset: 8, as: UInt64.self).bigEndian
        )
      }
    }

    /// Reads a UUID in either case, or returns nil.
    public init?(_ text: String) {
      guard text.utf8.count == 36, let uuid = UUID(uuidString: text) else { return nil }
      self.init(uuid)
    }

    /// The UUID.
    public var uuid: UUID {
      withUnsafeBytes(of: (high.bigEndian, low.bigEndian)) { UUID(uuid: $0.load(as: uuid_t.self)) }
    }

    /// The UUID in lower case.
    public var description: String {
      String(unsafeUninitializedCapacity: 36) { text in
        var length = 0
        for nibble in 0..<32 {
          if nibble >= 8, nibble <= 20, nibble % 4 == 0 {
            text[length] = UInt8(ascii: "-")
            length += 1
          }
          let value = UInt8(((nibble < 16 ? high : low) >> UInt64(60 - nibble % 16 * 4)) & 15)
          text[length] = value + (value < 10 ? UInt8(ascii: "0") : UInt8(ascii: "a") - 10)
          length += 1
        }
        return length
      }
    }

    /// Orders ids as their text sorts.
    public static func < (left: ID, right: ID) -> Bool {
      (left.high, left.low) < (right.high, right.low)
    }
  }
}

extension Listing.ID: Codable {
  /// Reads the UUID.
  public init(from decoder: any Decoder) throws { self = try .decodeText(from: decoder) }

  /// Writes the UUID.
  public func encode(to encoder: any Encoder) throws { try description.encode(to: encoder) }
}
