import StaybnbCore

/// What one row says of a stay, not yet checked. Every format of listings produces these.
struct ListingRecord {
  /// What a column of yes and no says of one amenity.
  struct Tick: Hashable {
    let amenity: String
    /// Nil where the cell is empty.
    let isThere: Bool?
  }

  private static let fieldsByName = Dictionary(
    uniqueKeysWithValues: ListingField.allCases.map { ($0.name, $0) })

  /// Only those that the row gives, since most rows have few of the fields.
  private var values: [JSONValue] = []
  /// For each field, its position in `values` counted from 1, or 0 where it has none.
  private var slots = SIMD64<UInt8>.zero
  /// A bit for each field that has a value, and for each that the row has a place for but leaves empty.
  private var given: UInt64 = 0
  private var emptied: UInt64 = 0
  var ticks: [Tick] = []
  /// Only in a row with no id.
  var otherCells = RepeatedRows.OtherCells()
  /// Whether the category rests on so little that a stored one is better.
  var isCategoryRough = false
  /// Whether a booking platform gave it its id, which is then no row number.
  var isFromPlatform = false
  /// Whether it gave no coordinates. Those that it has now only serve to find its stay.
  var isUnpinned = false
  /// Only in Inside Airbnb's detailed form.
  var cityClue: InsideAirbnbCity.Clue?

  init() { values.reserveCapacity(12) }

  /// Takes the members of a JSON object, or returns nil where one has not the name of a field.
  init?(_ members: some Sequence<JSONValue.Member>) {
    for member in members {
      guard let field = Self.fieldsByName[member.name] else { return nil }
      self[field] = member.value
    }
  }

  /// Nil where the row says nothing: null and blank text count as that.
  subscript(field: ListingField) -> JSONValue? {
    get { has(field) ? values[Int(slots[field.rawValue]) - 1] : nil }
    set {
      let isEmpty =
        switch newValue {
        case .null: true
        case .string(let text): text.isBlank
        default: false
        }
      if isEmpty { emptied |= 1 << field.rawValue }
      guard let newValue, !isEmpty else {
        given &= ~(1 << field.rawValue)
        return
      }
      given |= 1 << field.rawValue
      if slots[field.rawValue] > 0 {
        values[Int(slots[field.rawValue]) - 1] = newValue
        return
      }
      values.append(newValue)
      slots[field.rawValue] = UInt8(values.count)
    }
  }

  func has(_ field: ListingField) -> Bool { given >> field.rawValue & 1 == 1 }

  func isEmptied(_ field: ListingField) -> Bool {
    emptied >> field.rawValue & 1 == 1 && !has(field)
  }

  mutating func noteEmptyPart(of field: ListingField) { emptied |= 1 << field.rawValue }

  /// Whether some of the cells that make up the field are empty, and others are not.
  func isPartlyEmptied(_ field: ListingField) -> Bool {
    emptied >> field.rawValue & 1 == 1 && has(field)
  }

  /// Roughly the memory that its values take.
  var byteCount: Int { values.reduce(0) { $0 + $1.byteCount } }

  /// Nil changes nothing.
  mutating func set(_ field: ListingField, to text: String?) {
    if let text { self[field] = .string(text) }
  }
}
