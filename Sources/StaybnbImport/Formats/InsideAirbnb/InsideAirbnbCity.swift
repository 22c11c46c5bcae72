import StaybnbBackend
import StaybnbCore

/// Works out which city a file is of, and adds it to the stays whose rows name none.
///
/// Older files name the city in most rows. Those since 2025 name it only as the hosts' home town.
struct InsideAirbnbCity {
  /// What one row says. Each place is a town and then any wider places.
  struct Clue {
    let city: String?
    let hostID: String?
    let hostLocation: String?
  }

  /// Votes for places. Those that begin with the same town count together.
  private struct Poll {
    /// Fewer could agree by chance.
    private static let fewestVotes = 20
    /// The hosts of a holiday coast may live in the nearest city, but seldom this many of them.
    private static let winningPercent = 60

    private var votes: [String: Int] = [:]

    mutating func add(_ place: String) { votes[place, default: 0] += 1 }

    var hasEnoughVotes: Bool { total >= Self.fewestVotes }

    /// The commonest way of writing the town that most votes are for.
    var winner: String? {
      let towns = Dictionary(grouping: votes) { Place.levels(of: $0.key).first }
      let spellings = towns.values.first { spellings in
        spellings.reduce(0) { $0 + $1.value } * 100 >= total * Self.winningPercent
      }
      return hasEnoughVotes ? spellings?.max { ($0.value, $0.key) < ($1.value, $1.key) }?.key : nil
    }

    private var total: Int { votes.values.reduce(0, +) }
  }

  private var cities = Poll()
  private var homeTowns = Poll()
  private var hosts = Set<String>()
  private var staysWithoutCity: [(id: Listing.ID, line: Int, wasUnchanged: Bool)] = []

  /// `hasOnlyRowsLocation` is false where an earlier import said more, which a guess must not alter.
  mutating func add(
    _ clue: Clue, of id: Listing.ID, line: Int, hasOnlyRowsLocation: Bool, wasUnchanged: Bool
  ) {
    if let city = clue.city {
      cities.add(city)
    } else if hasOnlyRowsLocation {
      staysWithoutCity.append((id, line, wasUnchanged))
    }
    // A host has one vote, however many stays they let. A code such as "PT" is no town.
    if let home = clue.hostLocation, home.count > 2, let host = clue.hostID,
      hosts.insert(host).inserted
    {
      homeTowns.add(home)
    }
  }

  /// Call it once the file's stays have been saved.
  func complete(in catalog: CatalogImport, file: String, reporting report: inout ImportReport)
    throws
  {
    let (poll, reason) =
      cities.hasEnoughVotes ? (cities, "as most rows say") : (homeTowns, "where most hosts live")
    guard let city = poll.winner, let region = Region(city) else { return }
    let message = "no city, so it is \(city), \(reason); --region names another"
    for batch in staysWithoutCity.batches {
      let outcomes = try catalog.edit(batch.map(\.id)) { _, stay in
        guard var stay else { return nil }
        stay.location = region.completing(stay.location)
        return stay
      }
      for ((_, line, wasUnchanged), outcome) in zip(batch, outcomes) {
        if wasUnchanged, outcome == .changed {
          (report.updated, report.unchanged) = (report.updated + 1, report.unchanged - 1)
        }
        report.defaults.add(message, at: Finding.Example(file: file, line: line, value: nil))
      }
    }
  }
}
