import StaybnbBackend
import StaybnbCore

/// Gathers the unavailable nights of calendar rows that may come in any order.
struct ImportedNights {
  /// For each stay, one bit for each night, in words of 64 nights.
  private var taken: [Listing.ID: [Int: UInt64]] = [:]

  /// A night that any row calls unavailable is so.
  mutating func note(_ night: Day, of stay: Listing.ID, isFree: Bool) {
    taken[stay, default: [:]][night.number >> 6, default: 0] |=
      isFree ? 0 : 1 << UInt64(night.number & 63)
  }

  /// Replaces the catalogue's blocks of each stay that had a row.
  func save(to catalog: CatalogImport, reporting report: inout ImportReport) {
    let runs = taken.mapValues { StayDates.merged($0.flatMap(Self.nights)) }
    report.blockedNights = runs.values.reduce(0) { $0 + StayDates.nights(in: $1) }
    catalog.block(runs)
  }

  private static func nights(inWord word: Int, bits: UInt64) -> [StayDates] {
    (0..<64).filter { bits >> $0 & 1 == 1 }
      .compactMap { StayDates(from: Day(number: word * 64 + $0), nights: 1) }
  }
}
