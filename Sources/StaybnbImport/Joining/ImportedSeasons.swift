import StaybnbBackend
import StaybnbCore

/// Gathers each stay's seasons, in the order of their rows.
struct ImportedSeasons {
  private let catalog: CatalogImport
  private var seasons: [Listing.ID: [Season]] = [:]

  init(catalog: CatalogImport) {
    self.catalog = catalog
  }

  /// Warns of what is allowed, but is seldom meant.
  mutating func add(_ season: Season, of stay: Listing.ID, notes: RowNotes) throws {
    try check(season, after: seasons[stay] ?? [], notes: notes)
    seasons[stay, default: []].append(season)
  }

  /// Replaces the seasons of each stay that had a row.
  func save(reporting report: inout ImportReport) throws {
    (report.staysWithSeasons, report.staysWithNewSeasons) = try catalog.replaceSeasons(seasons)
  }

  private func check(_ season: Season, after earlier: [Season], notes: RowNotes) throws {
    guard earlier.count < Rates.mostSeasons else {
      throw RowProblem("a stay may have at most \(Rates.mostSeasons) seasons")
    }
    if season.isOver(on: catalog.today) {
      notes.warn("the season is over; one for each year has no year", value: season.nightsText)
    }
    for other in earlier where season.covers(other) && (season.price != nil || other.price == nil) {
      notes.warn(
        "the season hides an earlier row of its stay, since the later row wins; "
          + "put the shorter season last", value: other.name ?? other.nightsText)
    }
    if let last = earlier.last, last.until.next == season.from {
      notes.warn(
        "one night lies between the season and the one above it, since until is the morning "
          + "after the last night; to include that night, head the column Last night",
        value: last.until.description)
    }
  }
}
