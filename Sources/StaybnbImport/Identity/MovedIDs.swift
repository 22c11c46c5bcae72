import StaybnbBackend
import StaybnbCore

/// Watches a whole import for an id that has gone to another home, as rows' numbers do when a sheet
/// is sorted or loses a row.
struct MovedIDs {
  /// A home, and a hash of the size and price that tell it from its twins.
  private struct Look: Hashable {
    let home: Home
    let terms: Int

    init(_ stay: Listing) {
      home = Home(title: stay.title, latitude: stay.latitude, longitude: stay.longitude)
      terms = [stay.guests, stay.bedrooms ?? -1, Int(stay.pricePerNight.units)].hashValue
    }
  }

  private struct Edit {
    let id: Listing.ID
    let place: RowPlace
    let before: Look
    let after: Look
    /// Whether it has another title and place, and is far away or of another size.
    let isUnlike: Bool
  }

  /// How far, in degrees, a corrected pin may move.
  private static let farthest = 0.25

  private var edits: [Edit] = []
  private var newHomes = Set<Home>()

  /// Takes note of a row with an id of its file's own.
  mutating func note(_ stay: Listing, stored: Listing?, at place: RowPlace) {
    guard let stored else {
      newHomes.insert(Look(stay).home)
      return
    }
    let distance = max(abs(stay.latitude - stored.latitude), abs(stay.longitude - stored.longitude))
    let isResized = stay.guests != stored.guests
    guard
      distance > 0 || isResized || stay.title != stored.title || stay.bedrooms != stored.bedrooms
        || stay.pricePerNight != stored.pricePerNight
    else { return }
    let (before, after) = (Look(stored), Look(stay))
    guard before != after else { return }
    let isUnlike =
      before.home.title != after.home.title && distance > (isResized ? 0 : Self.farthest)
    edits.append(Edit(id: stay.id, place: place, before: before, after: after, isUnlike: isUnlike))
  }

  func check(
    in catalog: CatalogImport, mentioned: MentionedStays, doubts: inout Doubts,
    report: inout ImportReport
  ) throws {
    guard !edits.isEmpty else { return }
    let arrivals = Set(edits.filter { $0.before.home != $0.after.home }.map(\.after.home))
    let (lost, gained) = (Set(edits.map(\.before)), Set(edits.map(\.after)))
    var owners: [Home: Listing.ID] = [:]
    if !arrivals.isEmpty {
      try catalog.scanSummaries { stay in
        if !mentioned.has(stay.id), arrivals.contains(Home(stay)) { owners[Home(stay)] = stay.id }
      }
    }
    let inUse = try catalog.staysInUse()
    for edit in edits {
      let (before, after) = (edit.before, edit.after)
      let hasMoved = before.home != after.home
      let cause: String
      if hasMoved
        ? arrivals.contains(before.home) || newHomes.contains(before.home)
        : gained.contains(before) && lost.contains(after)
      {
        cause = "the id was that of a home which is now in another row"
      } else if hasMoved, owners[after.home] != nil {
        cause = "the id is one stay's, and the title and coordinates are another's"
      } else if edit.isUnlike {
        cause = "the id was that of a stay with another title, in another place"
        guard inUse.contains(edit.id) else {
          report.warnings.add(cause + "; an id must stay with its home", at: edit.place.example)
          continue
        }
      } else {
        continue
      }
      let stays = try [edit.id, owners[after.home]].compactMap {
        try $0.flatMap(catalog.stayBeforeImport)
      }
      doubts.add(file: edit.place.file, lines: [edit.place.line], title: nil, cause, stays: stays)
    }
  }
}

/// Where a row is.
struct RowPlace {
  let file: String
  let line: Int

  var example: Finding.Example { Finding.Example(file: file, line: line, value: nil) }
}
