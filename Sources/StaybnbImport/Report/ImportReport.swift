import StaybnbBackend
import StaybnbCore

/// What an import did, or in a dry run would do. Its JSON is what `import --json` prints.
package struct ImportReport: Equatable, Sendable, Encodable {
  package struct File: Equatable, Sendable, Encodable {
    package let path: String
    /// Nil unless it is a workbook's.
    package let sheet: String?
    package let format: String
  }

  package struct PassedOver: Equatable, Sendable, Encodable {
    package let path: String
    package let reason: String
  }

  package internal(set) var files: [File] = []
  package internal(set) var passedOver: [PassedOver] = []
  /// Rows of listings: `imported` and `skipped` together.
  package internal(set) var read = 0
  /// `added`, `updated` and `unchanged` together.
  package internal(set) var imported = 0
  package internal(set) var added = 0
  package internal(set) var updated = 0
  package internal(set) var unchanged = 0
  package internal(set) var skipped = 0
  /// Why rows were skipped.
  package internal(set) var reasons: [Finding] = []
  /// Values of imported rows that were changed or left out.
  package internal(set) var warnings: [Finding] = []
  /// Values of imported rows that were filled in.
  package internal(set) var defaults: [Finding] = []
  package private(set) var reviews = RowTally()
  /// Rows of calendars, whether their nights are free or not.
  package private(set) var calendar = RowTally()
  package private(set) var seasons = RowTally()
  /// The stays that tables of seasons name, and those of them whose seasons were not so already.
  package internal(set) var staysWithSeasons = 0
  package internal(set) var staysWithNewSeasons = 0
  package private(set) var neighbourhoods = RowTally()
  package internal(set) var blockedNights = 0
  /// The references of upcoming bookings that have a night which a calendar calls unavailable.
  package internal(set) var clashes: [String] = []
  /// Stays that the files lack, and those of them with a booking that is not over.
  package internal(set) var removed = 0
  package internal(set) var removedWithBookings = 0
  package internal(set) var removedSamples = 0
  package internal(set) var currency = Currency.usd
  package internal(set) var currencyAssumed = false
  package internal(set) var dryRun = false

  mutating func countImported(_ kind: RowKind) {
    switch kind {
    case .listings: (read, imported) = (read + 1, imported + 1)
    case .reviews: reviews.countImported()
    case .nights: calendar.countImported()
    case .seasons: seasons.countImported()
    case .outlines: neighbourhoods.countImported()
    }
  }

  mutating func count(_ outcome: CatalogImport.Outcome) {
    switch outcome {
    case .added: added += 1
    case .changed: updated += 1
    case .unchanged: unchanged += 1
    case .changedBack: (updated, unchanged) = (updated - 1, unchanged + 2)
    }
  }

  /// Counts the warnings and defaults of an imported row.
  mutating func add(_ notes: RowNotes, file: String, line: Int) {
    for note in notes.all {
      var example: Finding.Example { Finding.Example(file: file, line: line, value: note.value) }
      if note.isDefault {
        defaults.add(note.message, at: example)
      } else {
        warnings.add(note.message, at: example)
      }
    }
  }

  mutating func countSkipped(
    _ kind: RowKind, _ reason: String, at example: @autoclosure () -> Finding.Example
  ) {
    switch kind {
    case .listings:
      (read, skipped) = (read + 1, skipped + 1)
      reasons.add(reason, at: example())
    case .reviews: reviews.countSkipped(reason, at: example())
    case .nights: calendar.countSkipped(reason, at: example())
    case .seasons: seasons.countSkipped(reason, at: example())
    case .outlines: neighbourhoods.countSkipped(reason, at: example())
    }
  }
}

extension ImportReport: CustomStringConvertible {
  /// The report for a person to read.
  package var description: String {
    var lines = files.map { "\(InputFile.label(path: $0.path, sheet: $0.sheet)): \($0.format)" }
    lines += passedOver.map { "\($0.path): passed over, because \($0.reason)" }
    let hasPrices = read > 0 || seasons.read > 0
    lines += listingLines + seasonLines
    lines += section("Warnings", warnings) + section("Defaults", defaults)
    lines += tallyLines(for: reviews, of: "review") + calendarLines
    lines += tallyLines(for: neighbourhoods, of: "neighbourhood") + removalLines
    if hasPrices {
      lines.append(
        currencyAssumed
          ? "No --currency was given, so prices are assumed to be in \(currency)."
          : "Prices are in \(currency).")
    }
    if dryRun { lines.append("This was a dry run: nothing was written.") }
    return lines.joined(separator: "\n")
  }

  private var listingLines: [String] {
    guard read > 0 else { return [] }
    let same = unchanged > 0 ? "\(number(unchanged)) unchanged, " : ""
    let counts =
      "\(number(added)) added, \(number(updated)) updated, \(same)\(number(skipped)) skipped"
    return ["Read \(Wording.count(read, "row")): \(counts)."] + section("Skipped", reasons)
  }

  private var seasonLines: [String] {
    guard seasons.read > 0 else { return [] }
    let same = staysWithSeasons - staysWithNewSeasons
    return [
      "Read \(Wording.count(seasons.read, "season")) of \(Wording.count(staysWithSeasons, "stay")): "
        + "\(Wording.count(staysWithNewSeasons, "stay")) changed, \(number(same)) unchanged."
    ]
  }

  private func tallyLines(for rows: RowTally, of noun: String) -> [String] {
    guard rows.read > 0 else { return [] }
    let counts = "\(number(rows.imported)) imported, \(number(rows.skipped)) skipped"
    return ["Read \(Wording.count(rows.read, noun)): \(counts)."]
      + section("Skipped", rows.reasons)
  }

  private var calendarLines: [String] {
    guard calendar.read > 0 else { return [] }
    let counts =
      "\(Wording.count(blockedNights, "night")) unavailable, \(number(calendar.skipped)) skipped"
    return ["Read \(Wording.count(calendar.read, "calendar row")): \(counts)."]
      + section("Skipped", calendar.reasons)
      + clashes.map { "Booking \($0) has a night that the calendar calls unavailable. It stands." }
  }

  private var removalLines: [String] {
    let verb = dryRun ? "Would remove" : "Removed"
    var lines: [String] = []
    if removedSamples > 0 {
      lines.append("\(verb) the sample catalogue (\(Wording.count(removedSamples, "stay"))).")
    }
    if removed > 0 {
      lines.append(
        "\(verb) \(Wording.count(removed, "stay")) that the files lack, "
          + "\(number(removedWithBookings)) with upcoming bookings. Bookings are kept.")
    }
    return lines
  }

  private func section(_ heading: String, _ findings: [Finding]) -> [String] {
    findings.isEmpty
      ? [] : [heading + ":"] + findings.map { "  " + $0.summary(namingFiles: files.count > 1) }
  }

  private func number(_ count: Int) -> String { Wording.grouped(Int64(count)) }
}
