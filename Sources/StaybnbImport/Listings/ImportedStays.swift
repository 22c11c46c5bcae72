import StaybnbBackend
import StaybnbCore

/// Gives each row of listings its stay's id, and merges it into that stay.
///
/// A row with the id of a known stay is merged in the next batch. Any other waits for the end of its
/// file, because which stay it is depends on the other rows.
final class ImportedStays {
  /// What holds for one file.
  private struct File {
    var label = ""
    var photos: PhotoKeeper?
    /// Whether the catalogue had stays before it.
    var mayUpdate = false
    /// The ids that its rows have.
    var claimed = Set<Listing.ID>()
    var repeats = RepeatedRows()
    var waiting = WaitingRows()
    var city = InsideAirbnbCity()
  }

  private let catalog: CatalogImport
  private let hasher: any Hashing
  private let options: ImportOptions
  private var file = File()
  private var pending = Batch<(id: Listing.ID, row: StayRow)>()
  private var movedIDs = MovedIDs()
  private var newStays = NewStays()
  private var doubts = Doubts()
  var mentioned = MentionedStays()

  init(catalog: CatalogImport, hasher: any Hashing, options: ImportOptions) {
    (self.catalog, self.hasher, self.options) = (catalog, hasher, options)
  }

  func begin(_ input: InputFile) {
    let photos = PhotoKeeper(
      beside: input.path, catalog: catalog, hasher: hasher, resizer: options.resizer)
    file = File(label: input.label, photos: photos, mayUpdate: catalog.hasStays)
  }

  /// Throws a `RowProblem` where the row repeats an earlier one.
  func take(
    _ record: ListingRecord, required: RequiredFields, line: Int,
    reporting report: inout ImportReport
  ) throws {
    var record = record
    let notes = RowNotes()
    if record.has(.photos) { try file.photos?.keepPhotos(of: &record, notes: notes) }
    let row = StayRow(record, required: required, line: line, notes: notes)
    mentioned.knowRow()
    let id = row.source.exactID.map { catalog.aliases[$0] ?? $0 }
    if let id, !file.claimed.insert(id).inserted {
      throw RowProblem("an earlier row has the same id", value: row.required.sourceID)
    }
    if row.source == .missing {
      try checkForRepeat(row, reporting: &report)
      row.notes.assume(
        record.isUnpinned
          ? "no id, so the stay is known by its title"
          : "no id, so the stay is known by its title and coordinates")
    }
    guard let id else { return try wait(row, reporting: &report) }
    pending.append((id, row), bytes: row.record.byteCount)
    if pending.isFull { try savePending(areSettled: !file.mayUpdate, reporting: &report) }
  }

  func endFile(reporting report: inout ImportReport) throws {
    try savePending(areSettled: !file.mayUpdate, reporting: &report)
    if !file.waiting.isEmpty { try saveWaitingRows(reporting: &report) }
    try doubts.check()
    try file.city.complete(in: catalog, file: file.label, reporting: &report)
    file = File()
  }

  /// Checks what only all the files together show, and removes what they lack if that is wanted.
  func finish(reporting report: inout ImportReport) throws {
    try movedIDs.check(in: catalog, mentioned: mentioned, doubts: &doubts, report: &report)
    try newStays.check(in: catalog, mentioned: mentioned, options: options, doubts: &doubts)
    try doubts.check()
    if options.removesMissing { try mentioned.removeOthers(from: catalog, reporting: &report) }
    if options.sparesBookedStays, report.removedWithBookings > 0 {
      throw ImportError(
        "it would remove \(Wording.count(report.removedWithBookings, "stay")) with bookings to come; "
          + "unlist those instead, and leave --remove-missing off")
    }
  }

  private func checkForRepeat(_ row: StayRow, reporting report: inout ImportReport) throws {
    guard let first = try file.repeats.lineWithOtherDate(than: row) else { return }
    report.warnings.add(
      "rows with no id that differ only in date and price are one stay, at the first one's "
        + "price; prices by date belong in a table of seasons",
      at: Finding.Example(file: file.label, line: row.line, value: row.required.title))
    throw RowProblem("it is an earlier row's stay on another date", value: "see line \(first)")
  }

  private func wait(_ row: StayRow, reporting report: inout ImportReport) throws {
    report.add(row.notes, file: file.label, line: row.line)
    try file.waiting.add(row)
  }

  private func saveWaitingRows(reporting report: inout ImportReport) throws {
    let waiting = file.waiting
    let needsStays = file.mayUpdate || waiting.hasRowWithoutID && !file.claimed.isEmpty
    let stored = needsStays ? try StoredHomes(in: catalog, for: waiting) : StoredHomes()
    var matcher = try HomeMatcher(
      catalog: catalog, options: options, waiting: waiting, stored: stored, claimed: file.claimed)
    file.repeats = RepeatedRows()
    try waiting.forEachHome { rows in
      do {
        for (id, row) in zip(try matcher.ids(for: rows), rows) {
          pending.append((id, row), bytes: row.record.byteCount)
          if pending.isFull { try savePending(areSettled: true, reporting: &report) }
        }
      } catch let doubt as HomeMatcher.Doubt {
        doubts.add(
          file: file.label, lines: rows.map(\.line), title: rows[0].required.title,
          isRounded: rows.contains { $0.source != .missing && $0.source.exactID == nil },
          doubt.cause, stays: doubt.stays)
      }
    }
    try savePending(areSettled: true, reporting: &report)
  }

  private func watch(_ row: StayRow, becoming stay: Listing, stored: Listing?) {
    if stored != nil { newStays.noteKnownStay(in: file.label) }
    guard !row.hasSureID else { return }
    let place = RowPlace(file: file.label, line: row.line)
    // A draft has no point to compare. The preview names the stays that it may be.
    if stored == nil, !stay.isDraft { newStays.add(row, id: stay.id, at: place) }
    if row.source.exactID != nil { movedIDs.note(stay, stored: stored, at: place) }
  }

  /// Unless the ids are settled, a row whose id no stay has goes to wait: its home may have a stay.
  private func savePending(areSettled: Bool, reporting report: inout ImportReport) throws {
    let batch = pending.take()
    var hasOnlyRowsLocation = Set<Int>()
    let outcomes = try catalog.edit(batch.map(\.id)) { position, stored in
      guard stored != nil || areSettled else { return nil }
      let (id, row) = batch[position]
      let stay = Listing(id: id, row: row, stored: stored, options: options, notes: row.notes)
      if catalog.hadStays { watch(row, becoming: stay, stored: stored) }
      if row.record.cityClue != nil, stay.location == row.record[.location]?.text {
        hasOnlyRowsLocation.insert(position)
      }
      return stay
    }
    for (position, (id, row)) in batch.enumerated() {
      guard let outcome = outcomes[position] else {
        try wait(row, reporting: &report)
        continue
      }
      if catalog.hadStays || options.removesMissing { mentioned.insert(id) }
      report.count(outcome)
      report.add(row.notes, file: file.label, line: row.line)
      if options.region == nil, let clue = row.record.cityClue {
        file.city.add(
          clue, of: id, line: row.line, hasOnlyRowsLocation: hasOnlyRowsLocation.contains(position),
          wasUnchanged: outcome == .unchanged)
      }
    }
  }
}
