/// A listing's fields, by their names in JSON and in the order that they are exported.
enum ListingField: String, CaseIterable {
  case id, title, pricePerNight, guests, amenities, latitude, longitude
  case location, category, rating, reviewCount, photos, photoColors, description, host
  case bedrooms, beds, bathrooms, reviews, cleaningFee, includedGuests, extraGuestFee
  case minNights, maxNights, license, guestsAssumed

  /// Its place in `allCases`, which is all that such an enum stores. Hashing it hashes its name.
  fileprivate var index: Int { Int(unsafeBitCast(self, to: UInt8.self)) }
}

/// What one row says of a stay, not yet checked. Every format of listings produces these.
struct ListingRecord {
  private static let fieldsByName = Dictionary(
    uniqueKeysWithValues: ListingField.allCases.map { ($0.rawValue, $0) })

  private var values = [JSONValue?](repeating: nil, count: fieldsByName.count)
  /// Whether the category rests on so little that a stored one is better.
  var isCategoryRough = false

  init() {}

  /// Takes the members of a JSON object, or returns nil where one has not the name of a field.
  init?(_ members: some Sequence<JSONValue.Member>) {
    for member in members {
      guard let field = Self.fieldsByName[member.name] else { return nil }
      self[field] = member.value
    }
  }

  /// Nil where the row says nothing: null and blank text count as that.
  subscript(field: ListingField) -> JSONValue? {
    get { values[field.index] }
    set {
      switch newValue {
      case .null: values[field.index] = nil
      case .string(let text) where Self.isBlank(text): values[field.index] = nil
      default: values[field.index] = newValue
      }
    }
  }

  private static func isBlank(_ text: String) -> Bool {
    // Most text starts with a visible ASCII character, which spares the Unicode tables.
    !(0x21...0x7E).contains(text.utf8.first ?? 0) && text.allSatisfy(\.isWhitespace)
  }

  mutating func set(_ field: ListingField, to text: String?) {
    self[field] = text.map(JSONValue.string)
  }
}
