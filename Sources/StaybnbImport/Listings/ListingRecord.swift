import StaybnbCore

/// What one row says of a stay, not yet checked. Every format of listings produces these.
struct ListingRecord {
  /// What a column of yes and no says of one amenity.
  struct Tick: Hashable {
    let amenity: String
    let isThere: Bool
  }

  private static let fieldsByName = Dictionary(
    uniqueKeysWithValues: ListingField.allCases.map { ($0.name, $0) })

  private var values = [JSONValue?](repeating: nil, count: fieldsByName.count)
  /// A bit for each field that the row has a place for, and leaves empty.
  private var emptied: UInt64 = 0
  var ticks: [Tick] = []
  /// Only in a row with no id.
  var otherCells = RepeatedRows.OtherCells()
  /// Whether the category rests on so little that a stored one is better.
  var isCategoryRough = false
  /// Only in Inside Airbnb's detailed form.
  var cityClue: InsideAirbnbCity.Clue?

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
    get { values[field.rawValue] }
    set {
      let isEmpty =
        switch newValue {
        case .null: true
        case .string(let text): Self.isBlank(text)
        default: false
        }
      if isEmpty { emptied |= 1 << field.rawValue }
      values[field.rawValue] = isEmpty ? nil : newValue
    }
  }

  func has(_ field: ListingField) -> Bool { values[field.rawValue] != nil }

  func isEmptied(_ field: ListingField) -> Bool {
    emptied >> field.rawValue & 1 == 1 && !has(field)
  }

  /// Roughly the memory that its values take.
  var byteCount: Int { values.reduce(0) { $0 + ($1?.byteCount ?? 0) } }

  private static func isBlank(_ text: String) -> Bool {
    // Most text starts with a visible ASCII character, which spares the Unicode tables.
    !(0x21...0x7E).contains(text.utf8.first ?? 0) && text.allSatisfy(\.isWhitespace)
  }

  /// Nil changes nothing.
  mutating func set(_ field: ListingField, to text: String?) {
    if let text { self[field] = .string(text) }
  }
}
