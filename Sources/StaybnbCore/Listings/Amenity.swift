/// Something that guests can filter by. A listing keeps its host's words, which map onto these.
public struct Amenity: Hashable, Comparable, Sendable, CaseIterable, Identifiable, TextCodable {
  /// Every filter, the most asked for first.
  public static let allCases = AmenityRule.all.indices.map(Amenity.init(ruleIndex:))

  package static let expectedText = "one of " + allCases.map(\.id).joined(separator: ", ")

  private let ruleIndex: Int

  private init(ruleIndex: Int) {
    self.ruleIndex = ruleIndex
  }

  /// Finds the filter with this id or title, or the one that these words stand for, or returns nil.
  public init?(_ name: String) {
    let named =
      Self.allCases.first { $0.id == name || $0.title == name } ?? Self.recognised(in: name).first
    guard let named else { return nil }
    self = named
  }

  /// The name in a query, such as `hot-tub`.
  public var id: String { AmenityRule.all[ruleIndex].id }

  /// The id.
  public var description: String { id }

  /// The name for guests, such as "Hot tub".
  public var title: String { AmenityRule.all[ruleIndex].title }

  /// Orders amenities as `allCases` does.
  public static func < (left: Amenity, right: Amenity) -> Bool { left.ruleIndex < right.ruleIndex }

  /// This amenity's bit in a set of amenities.
  package var bit: UInt32 { 1 << UInt32(ruleIndex) }

  /// The filters that a host's words satisfy, such as wifi for "Fast wifi – 300 Mbps".
  package static func recognised(in words: String) -> [Amenity] {
    let bits = bits(of: words)
    return allCases.filter { bits & $0.bit != 0 }
  }

  /// The bits of all filters that a listing's amenities satisfy.
  package static func bits(of amenities: Set<String>) -> UInt32 {
    amenities.reduce(0) { $0 | bits(of: $1) }
  }

  /// Catalogues repeat a few thousand spellings over and over.
  private static let remembered = Locked<[String: UInt32]>([:])

  private static func bits(of words: String) -> UInt32 {
    if let bits = remembered.withLock({ $0[words] }) { return bits }
    let (phrase, subject) = (AmenityRule.Phrase(words), AmenityRule.Phrase(subjectOf: words))
    let bits = allCases.reduce(UInt32(0)) {
      AmenityRule.all[$1.ruleIndex].matches(phrase, subject: subject) ? $0 | $1.bit : $0
    }
    remembered.withLock {
      if $0.count < 50_000, words.utf8.count < 200 { $0[words] = bits }
    }
    return bits
  }
}

extension Amenity: Codable {
  /// Reads the id.
  public init(from decoder: any Decoder) throws { self = try .decodeText(from: decoder) }

  /// Writes the id.
  public func encode(to encoder: any Encoder) throws { try description.encode(to: encoder) }
}
