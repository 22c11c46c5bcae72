/// A listing's fields, by their names in JSON and in the order that they are exported.
enum ListingField: String, CaseIterable {
  case id, title, pricePerNight, guests, amenities, latitude, longitude
  case location, category, rating, reviewCount, photos, photoColors, description, host
  case bedrooms, beds, bathrooms, reviews, cleaningFee, includedGuests, extraGuestFee
  case minNights, maxNights, license, guestsAssumed
}

/// What one row says of a stay, not yet checked. Every format of listings produces these.
struct ListingRecord {
  private static let fieldsByName = Dictionary(
    uniqueKeysWithValues: ListingField.allCases.map { ($0.rawValue, $0) })

  private var values: [ListingField: JSONValue] = Dictionary(minimumCapacity: 26)
  /// Whether the category rests on so little that a stored one is better.
  var isCategoryRough = false

  init() {}

  /// Takes the members of a JSON object, and warns of those that are not fields.
  init(_ members: [JSONValue.Member], notes: RowNotes) {
    for member in members {
      if let field = Self.fieldsByName[member.name] {
        self[field] = member.value
      } else {
        notes.warn("a field is not known, and was left out", value: member.name)
      }
    }
  }

  /// Nil where the row says nothing: null and blank text count as that.
  subscript(field: ListingField) -> JSONValue? {
    get { values[field] }
    set {
      switch newValue {
      case .null: values[field] = nil
      case .string(let text) where text.allSatisfy(\.isWhitespace): values[field] = nil
      default: values[field] = newValue
      }
    }
  }

  mutating func set(_ field: ListingField, to text: String?) {
    self[field] = text.map(JSONValue.string)
  }
}
