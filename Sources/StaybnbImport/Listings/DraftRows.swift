import StaybnbBackend
import StaybnbCore

/// Lets a row with no coordinates in. It borrows those of the stay with its id, or else with its
/// title, so that it is matched like any other row. If it is no stay's, it becomes a draft.
final class DraftRows {
  private let catalog: CatalogImport
  private var stays: [Listing.ID: StaySummary] = [:]
  private var byTitle: [String: [Listing.ID]] = [:]
  /// The stays that have been given an id of a file's own.
  private var named: Set<Listing.ID>

  /// Reads every stay. O(stays).
  init(catalog: CatalogImport) throws {
    self.catalog = catalog
    named = Set(catalog.aliases.values)
    try catalog.scanSummaries { stay in
      stays[stay.id] = stay
      byTitle[FoldedText.key(stay.title), default: []].append(stay.id)
    }
  }

  /// Throws a `RowProblem` where several stays may be the row's.
  func complete(_ record: inout ListingRecord) throws {
    let ownID = ListingIdentity.Source(record[.id]?.text?.trimmed).exactID
    let title = record[.title]?.text
    let namesakes = title.flatMap { byTitle[FoldedText.key($0)] } ?? []
    // The row may have been given an id or coordinates since it made its stay without either.
    let name = ListingIdentity.contentName(title: title ?? "", at: (0, 0))
    if namesakes == [ListingIdentity.id(forContent: name, twin: 0)], !named.contains(namesakes[0]) {
      if let ownID, stays[catalog.aliases[ownID] ?? ownID] == nil {
        catalog.save(alias: ownID, of: namesakes[0])
        named.insert(namesakes[0])
      } else if !record.has(.id), record.has(.latitude) {
        record.set(.id, to: namesakes[0].description)
      }
    }
    guard !record.has(.latitude), !record.has(.longitude) else { return }
    guard ownID != nil || title != nil else { return }
    guard ownID != nil || namesakes.count < 2 else {
      throw RowProblem(
        "it has no coordinates and no id, and several stays have its title", value: title)
    }
    let byID = ownID.flatMap { stays[catalog.aliases[$0] ?? $0] }
    let stored = byID ?? (namesakes.count == 1 ? stays[namesakes[0]] : nil)
    record.set(.latitude, to: "\(stored?.point.latitude ?? 0)")
    record.set(.longitude, to: "\(stored?.point.longitude ?? 0)")
    record.isUnpinned = true
  }
}
