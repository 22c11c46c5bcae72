import StaybnbBackend
import StaybnbCore

/// Watches a whole import for a home that has lost its stay: one with no id whose title or place was
/// edited, and one whose id has gone to another home.
struct EditedHomes {
  private struct Sighting {
    let id: Listing.ID
    let home: Home
    /// A position in `files`.
    let file: Int32
    let line: Int32
    let kind: Kind
  }

  private enum Kind {
    /// A new stay, by the id that its row had.
    case noID, roundedID, ownID
    /// A stay that has left its home, and one that is now both renamed and far away.
    case edited, replaced
  }

  /// How far, in degrees, a corrected pin may move.
  private static let farthest = 0.25
  /// How many stays with its title or its coordinates a new one is compared with.
  private static let mostCompared = 20

  private var files: [(label: String, hasKnownStay: Bool)] = []
  private var newcomers: [Sighting] = []
  /// The homes that stays have left, and those that rows with ids have brought.
  private var departures: [Sighting] = []
  private var arrivals = Set<Home>()

  mutating func begin(file label: String) { files.append((label, false)) }

  /// Takes note of a row that is being saved as the stay with this id.
  mutating func note(_ row: StayRow, id: Listing.ID, stored: Listing?) {
    func sighting(_ home: Home, _ kind: Kind) -> Sighting {
      Sighting(
        id: id, home: home, file: Int32(files.count - 1), line: Int32(clamping: row.line),
        kind: kind)
    }
    if stored != nil { files[files.count - 1].hasKnownStay = true }
    // A UUID is always believed, so that a host can settle any doubt. Other ids may be row numbers.
    guard row.required.sourceID.flatMap({ Listing.ID($0) }) == nil else { return }
    guard let stored else {
      let kind: Kind =
        row.source.exactID != nil ? .ownID : row.source == .missing ? .noID : .roundedID
      if kind == .ownID { arrivals.insert(row.home) }
      return newcomers.append(sighting(row.home, kind))
    }
    let (title, point) = (row.required.title ?? stored.title, row.required.point)
    guard title != stored.title || point != (stored.latitude, stored.longitude),
      row.source.exactID != nil
    else { return }
    let old = Home(StaySummary(stored))
    let new = Home(title: title, latitude: point.latitude, longitude: point.longitude)
    guard old != new else { return }
    let distance = max(
      abs(point.latitude - stored.latitude), abs(point.longitude - stored.longitude))
    arrivals.insert(new)
    let isReplaced = old.title != new.title && distance > Self.farthest
    departures.append(sighting(old, isReplaced ? .replaced : .edited))
  }

  /// An id may have gone to another home, as rows' numbers do when a sheet is sorted.
  func checkIDs(in catalog: CatalogImport, doubts: inout Doubts, report: inout ImportReport) throws
  {
    let suspects = departures.filter { $0.kind == .replaced || arrivals.contains($0.home) }
    let inUse = suspects.isEmpty ? [] : try catalog.staysInUse()
    for suspect in suspects {
      let (file, line) = (files[Int(suspect.file)].label, Int(suspect.line))
      let cause =
        suspect.kind == .replaced
        ? "the id was that of a stay with another title, far away"
        : "the id was that of a stay whose title and coordinates are now in another row"
      if inUse.contains(suspect.id), let stay = try catalog.stayBeforeImport(suspect.id) {
        doubts.add(file: file, lines: [line], title: nil, cause, stays: [stay])
      } else {
        report.warnings.add(
          cause + "; an id must stay with its home", at: .init(file: file, line: line, value: nil))
      }
    }
  }

  /// A new stay may be one that no row is for any more, with its title or its coordinates edited.
  func checkNewStays(
    in catalog: CatalogImport, mentioned: MentionedStays, options: ImportOptions,
    doubts: inout Doubts
  ) throws {
    guard !newcomers.isEmpty else { return }
    let (points, titles) = (Set(newcomers.map(\.home.point)), Set(newcomers.map(\.home.title)))
    let inUse = try catalog.staysInUse()
    let named = Set(catalog.aliases.values)
    var unnamed = Set<Listing.ID>()
    var (byPoint, byTitle) = ([Int: [Listing.ID]](), [Int: [Listing.ID]]())
    try catalog.scanSummaries { stay in
      guard !mentioned.has(stay.id), !options.mayDrop(stay.id, inUse: inUse) else { return }
      let home = Home(stay)
      let (isAtPoint, hasTitle) = (points.contains(home.point), titles.contains(home.title))
      if isAtPoint { byPoint[home.point, default: []].append(stay.id) }
      if hasTitle { byTitle[home.title, default: []].append(stay.id) }
      if isAtPoint || hasTitle, !named.contains(stay.id), ListingIdentity.isByContent(stay) {
        unnamed.insert(stay.id)
      }
    }
    for new in newcomers {
      // Two ids of a file's own are two homes.
      func few(_ ids: [Listing.ID]?) -> [Listing.ID] {
        ids?.prefix(Self.mostCompared).filter { new.kind != .ownID || unnamed.contains($0) } ?? []
      }
      let atPoint = few(byPoint[new.home.point])
      // The files that have rounded ids are of whole cities, where many stays share a title.
      let byName = new.kind == .roundedID ? [] : few(byTitle[new.home.title])
      guard !atPoint.isEmpty || !byName.isEmpty else { continue }
      let stays = try catalog.stays([new.id] + atPoint + byName)
      guard let stay = stays[new.id] else { continue }
      let file = files[Int(new.file)]
      let suspects = stays.values.filter { old in
        guard old.id != new.id else { return false }
        // A file that is not of this catalogue's homes needs more of a likeness.
        let isAlike =
          !stay.contradicts(old, ignoring: [.title, .location])
          && (atPoint.contains(old.id) || stay.pricePerNight == old.pricePerNight)
        return file.hasKnownStay || isAlike
      }
      guard !suspects.isEmpty else { continue }
      doubts.add(
        file: file.label, lines: [Int(new.line)], title: stay.title,
        isRounded: new.kind == .roundedID,
        "it may be a stay that no row is for, with its title or coordinates changed, or else a new "
          + "home, whose id is then \(new.id)",
        stays: suspects.sorted { $0.id < $1.id })
    }
  }
}
