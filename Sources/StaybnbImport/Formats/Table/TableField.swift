import StaybnbCore

/// What a column of a table of stays can hold.
enum TableField: Hashable {
  case listing(ListingField)
  case hostSince, superhost, currency, postcode
  /// Latitude and longitude in one cell.
  case coordinates
  /// What a host chooses for a column that would otherwise be read.
  case leftOut

  static let all =
    ListingField.allCases.map(listing) + [
      .hostSince, .superhost, .currency, .postcode, .coordinates, .leftOut,
    ]

  /// Also reads `Photo 2`, `Price (EUR)` and `pricing.rate.amount`.
  init?(heading: String) {
    guard let meaning = Heading(heading) else { return nil }
    self = meaning.field
  }

  var name: String {
    if case .listing(let field) = self { field.name } else { "\(self)" }
  }

  /// The name for people.
  var label: String {
    switch self {
    case .listing(let field): field.label
    case .hostSince: "Host since"
    case .superhost: "Superhost"
    case .currency: "Currency"
    case .postcode: "Postcode"
    case .coordinates: "Latitude and longitude"
    case .leftOut: "Leave out"
    }
  }

  /// The keys of its own name, and then of the everyday ones.
  var headingKeys: [String] {
    [TableHeader.key(name)] + Vocabulary.keys { $0.headings[self]?.replacing("|", with: ",") }
  }

  var isMoney: Bool {
    if case .listing(let field) = self, case .money = field.kind { true } else { false }
  }

  var isList: Bool { self == .listing(.amenities) || self == .listing(.photos) }

  var isPoint: Bool { [.listing(.latitude), .listing(.longitude), .coordinates].contains(self) }

  /// Whether several columns add up to it.
  var takesSeveral: Bool { isList || self == .listing(.location) || self == .leftOut }

  /// The field that it only adds to, and is nothing without.
  var parent: ListingField? {
    switch self {
    case .hostSince, .superhost: .host
    case .postcode: .address
    default: nil
    }
  }
}
