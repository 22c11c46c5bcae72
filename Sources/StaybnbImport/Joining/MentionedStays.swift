import StaybnbBackend
import StaybnbCore

/// The stays that an import's files have a row for, so that the rest can be removed.
struct MentionedStays {
  private var ids = Set<Listing.ID>()
  /// Whether the row being read is known to be some stay's.
  private var isRowKnown = false
  /// The first row that may be any stay's.
  private var doubt: String?

  mutating func insert(_ id: Listing.ID) {
    ids.insert(id)
    isRowKnown = true
  }

  /// Keeps the stay that a skipped row is about.
  mutating func insert(skipped record: ListingRecord) {
    // The price, guests and rates play no part in a stay's id, so faults in them are set aside.
    var mended = record
    mended.set(.pricePerNight, to: "1")
    mended[.guests] = nil
    mended[.rates] = nil
    if let row = try? RequiredFields(mended) {
      for id in ListingIdentity.possibleIDs(of: row) { insert(id) }
    } else if let source = record[.id]?.text {
      insert(ListingIdentity.id(forSource: source.trimmed))
    }
  }

  mutating func endRow(at line: Int, of path: String) {
    if !isRowKnown, doubt == nil { doubt = "\(path), line \(line)" }
    isRowKnown = false
  }

  func removeOthers(from catalog: CatalogImport, reporting report: inout ImportReport) throws {
    guard !ids.isEmpty else {
      throw ImportError("--remove-missing needs a file of listings, and none was given")
    }
    (report.removed, report.removedWithBookings) = try catalog.removeStays(except: ids)
    if let doubt, report.removed > 0 {
      throw ImportError(
        "\(doubt): the row is unreadable, and may be a stay that --remove-missing would remove; "
          + "mend or delete the row")
    }
  }
}
