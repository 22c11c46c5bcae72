import StaybnbBackend
import StaybnbCore

/// Lets a row with no coordinates in: as the stay that it was before, or else as a draft.
///
/// A row is that stay by its id or, where it has none, by its title.
final class DraftRows {
  private let catalog: CatalogImport
  private let drafts: Set<Listing.ID>
  private var stays: [Listing.ID: StaySummary] = [:]
  private var byTitle: [String: [Listing.ID]] = [:]

  /// Reads every stay. O(stays).
  init(catalog: CatalogImport) throws {
    self.catalog = catalog
    drafts = try catalog.drafts()
    try catalog.scanSummaries { stay in
      stays[stay.id] = stay
      byTitle[FoldedText.key(stay.title), default: []].append(stay.id)
    }
  }

  /// Throws a `RowProblem` where several stays may be the row's.
  func complete(_ record: inout ListingRecord, notes: RowNotes) throws {
    let ownID = ListingIdentity.Source(record[.id]?.text?.trimmed).exactID
    let title = record[.title]?.text
    let namesakes = title.flatMap { byTitle[FoldedText.key($0)] } ?? []
    guard !record.has(.latitude), !record.has(.longitude) else {
      // The row may have been given coordinates since it made a draft.
      if !record.has(.id), namesakes.count == 1, drafts.contains(namesakes[0]) {
        record.set(.id, to: namesakes[0].description)
      }
      return
    }
    guard ownID != nil || title != nil else { return }
    guard ownID != nil || namesakes.count < 2 else {
      throw RowProblem(
        "it has no coordinates and no id, and several stays have its title", value: title)
    }
    let stored = (ownID.map { catalog.aliases[$0] ?? $0 } ?? namesakes.first).flatMap { stays[$0] }
    record.set(.latitude, to: "\(stored?.point.latitude ?? 0)")
    record.set(.longitude, to: "\(stored?.point.longitude ?? 0)")
    guard stored.map({ drafts.contains($0.id) }) ?? true else { return }
    record[.isUnlisted] = .bool(true)
    notes.assume("no coordinates, so the stay waits as a draft until you put it on the map")
  }
}
