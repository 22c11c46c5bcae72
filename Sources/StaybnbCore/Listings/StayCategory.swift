/// The sort of a stay. A catalogue may use any names; the ones declared here have their own icons.
///
/// Categories that differ only in case, accents or punctuation are equal.
public struct StayCategory: Hashable, Sendable, TextCodable {
  /// A flat in a building.
  public static let apartment = StayCategory(known: "apartment")
  /// A whole house.
  public static let house = StayCategory(known: "house")
  /// A cabin or chalet.
  public static let cabin = StayCategory(known: "cabin")
  /// A villa.
  public static let villa = StayCategory(known: "villa")
  /// A home by the sea.
  public static let beachfront = StayCategory(known: "beachfront")
  /// A farm or country cottage.
  public static let countryside = StayCategory(known: "countryside")
  /// A loft.
  public static let loft = StayCategory(known: "loft")
  /// A room in someone's home.
  public static let room = StayCategory(known: "room")
  /// A room in a hotel or hostel.
  public static let hotel = StayCategory(known: "hotel")
  /// A tent, yurt or camper.
  public static let camping = StayCategory(known: "camping")
  /// A boat.
  public static let boat = StayCategory(known: "boat")
  /// A treehouse, windmill or other rarity.
  public static let unique = StayCategory(known: "unique")

  package static let expectedText = "a name that is not blank"

  private static let titles = [
    "apartment": "Apartments", "house": "Houses", "cabin": "Cabins", "villa": "Villas",
    "loft": "Lofts", "room": "Rooms", "hotel": "Hotels", "boat": "Boats",
  ]

  /// The name as the catalogue gives it.
  public let rawValue: String
  /// The folded name, by which categories are compared.
  package let key: String

  /// Makes a category, or nil where the name is blank.
  public init?(_ name: String) {
    // Most names are their own key.
    if !name.isEmpty, name.utf8.allSatisfy({ $0 &- UInt8(ascii: "a") < 26 }) {
      self.init(known: name)
      return
    }
    guard !name.isBlank else { return nil }
    self.init(folding: name)
  }

  private init(folding name: String) {
    let folded = FoldedText.key(name)
    rawValue = name
    key = folded.isEmpty ? name : folded
  }

  private init(known name: String) {
    rawValue = name
    key = name
  }

  /// The name as the catalogue gives it.
  public var description: String { rawValue }

  /// The heading for stays of this sort, such as "Cabins".
  public var title: String { Self.titles[key] ?? singularTitle }

  /// The name with a capital, such as "Cabin".
  package var singularTitle: String { rawValue.prefix(1).uppercased() + rawValue.dropFirst() }

  /// Compares the folded names.
  public static func == (left: Self, right: Self) -> Bool { left.key == right.key }

  /// Hashes the folded name.
  public func hash(into hasher: inout Hasher) { hasher.combine(key) }
}

extension StayCategory: Codable {
  /// Reads the name.
  public init(from decoder: any Decoder) throws { self = try .decodeText(from: decoder) }

  /// Writes the name.
  public func encode(to encoder: any Encoder) throws { try description.encode(to: encoder) }
}
