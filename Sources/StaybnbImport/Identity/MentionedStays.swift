import StaybnbBackend
import StaybnbCore

/// The stays that an import's files have a row for, even a faulty one.
struct MentionedStays {
  private var ids = Set<Listing.ID>()
  /// What the stays of skipped rows with no usable id may be. Those are only kept from removal.
  private var skippedHomes = Set<Home>()
  private var skippedIDs = Set<Listing.ID>()
  /// Whether the row being read is known to be some stay's.
  private var isRowKnown = false
  /// The first row that may be any stay's.
  private var doubt: String?

  func has(_ id: Listing.ID) -> Bool { ids.contains(id) }

  mutating func insert(_ id: Listing.ID) { ids.insert(id) }

  /// Says that the row being read is readable.
  mutating func knowRow() { isRowKnown = true }

  /// Keeps the stay that a skipped row is about.
  mutating func insert(skipped record: ListingRecord, aliases: [Listing.ID: Listing.ID]) {
    let source = ListingIdentity.Source(record[.id]?.text?.trimmed)
    if let id = source.possibleID {
      insert(aliases[id] ?? id)
      isRowKnown = true
    }
    // The price, guests and rates play no part in a stay's id, so faults in them are set aside.
    var mended = record
    mended.set(.pricePerNight, to: "1")
    mended[.guests] = nil
    mended[.rates] = nil
    guard let row = try? RequiredFields(mended) else { return }
    skippedIDs.insert(ListingIdentity.id(forContent: ListingIdentity.contentName(of: row), twin: 0))
    if source.exactID == nil { skippedHomes.insert(Home(row)) }
    isRowKnown = true
  }

  mutating func endRow(at line: Int, of path: String) {
    if !isRowKnown, doubt == nil { doubt = "\(path), line \(line)" }
    isRowKnown = false
  }

  func removeOthers(from catalog: CatalogImport, reporting report: inout ImportReport) throws {
    guard !ids.isEmpty else {
      throw ImportError("--remove-missing needs a file of listings, and none was given")
    }
    var kept = ids.union(skippedIDs)
    if !skippedHomes.isEmpty {
      try catalog.scanSummaries { if skippedHomes.contains(Home($0)) { kept.insert($0.id) } }
    }
    (report.removed, report.removedWithBookings) = try catalog.removeStays(except: kept)
    if let doubt, report.removed > 0 {
      throw ImportError(
        "\(doubt): the row is unreadable, and may be a stay that --remove-missing would remove; "
          + "mend or delete the row")
    }
  }
}
