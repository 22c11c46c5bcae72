import StaybnbCore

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
