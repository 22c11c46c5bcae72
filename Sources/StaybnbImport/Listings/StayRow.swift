import StaybnbCore

/// A row of listings that has passed its checks.
final class StayRow {
  let record: ListingRecord
  let required: RequiredFields
  let source: ListingIdentity.Source
  let line: Int
  /// What is still to be reported of it.
  let notes: RowNotes
  /// Set where it was found by its coordinates, which a spreadsheet may have rounded.
  var keepsStoredPoint = false

  private(set) lazy var home = Home(required)

  init(_ record: ListingRecord, required: RequiredFields, line: Int, notes: RowNotes = RowNotes()) {
    (self.required, self.notes) = (required, notes)
    source = ListingIdentity.Source(required.sourceID)
    (self.record, self.line) = (record, line)
  }

  /// Whether its id is believed whatever else it says. A UUID is, so that a host can settle any doubt.
  var hasSureID: Bool {
    guard source.exactID != nil, let text = required.sourceID else { return false }
    return record.isFromPlatform || Listing.ID(text) != nil
  }

  /// What the row would make of a stay, or of none. It reports nothing.
  func trial(on stored: Listing?, options: ImportOptions) -> Listing {
    let id = stored?.id ?? Listing.ID(high: 0, low: 0)
    return Listing(id: id, row: self, stored: stored, options: options, notes: RowNotes())
  }
}
