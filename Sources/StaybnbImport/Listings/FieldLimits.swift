import StaybnbCore

/// How much of a text or a list an import keeps, so that no stay makes a page huge. The limits are
/// not a listing's own, since stays that are stored already may be over them.
extension ListingField {
  /// In Unicode scalars, for a text or for each item of a list.
  var mostCharacters: Int {
    switch self {
    case .description, .houseRules, .arrivalNotes, .reviews: 20_000
    case .photos, .license, .address: 2000
    default: 300
    }
  }

  var mostItems: Int { self == .reviews ? 10_000 : 300 }
}

extension String {
  /// The text within a field's limit. It warns `notes` where that is not all of it.
  func cut(toFit field: ListingField, notes: RowNotes? = nil) -> String {
    let limit = field.mostCharacters
    guard utf8.count > limit, unicodeScalars.count > limit else { return self }
    notes?.warn(
      "\(field) was cut to its limit of \(Wording.count(limit, "character"))", value: self)
    return String(String(unicodeScalars.drop { $0.properties.isWhitespace }.prefix(limit)))
  }
}
