import StaybnbBackend
import StaybnbCore

/// Watches a whole import for a new stay that may be an old one: one that no row is for any more,
/// because its title, its coordinates or its id was edited.
struct NewStays {
  private struct Newcomer {
    let id: Listing.ID
    let home: Home
    let source: ListingIdentity.Source
    let place: RowPlace
  }

  /// How many stays with its title or its coordinates a new one is compared with.
  private static let mostCompared = 20
  /// The degrees within which two stays of one title are likely to be one.
  private static let nearby = 0.02

  private var newcomers: [Newcomer] = []
  /// The files that are of this catalogue's homes, since they have a row for one.
  private var knownFiles = Set<String>()

  mutating func add(_ row: StayRow, id: Listing.ID, at place: RowPlace) {
    newcomers.append(Newcomer(id: id, home: row.home, source: row.source, place: place))
  }

  mutating func noteKnownStay(in file: String) { knownFiles.insert(file) }

  func check(
    in catalog: CatalogImport, mentioned: MentionedStays, options: ImportOptions,
    doubts: inout Doubts
  ) throws {
    guard !newcomers.isEmpty else { return }
    let (points, titles) = (Set(newcomers.map(\.home.point)), Set(newcomers.map(\.home.title)))
    let inUse = try catalog.staysInUse()
    let named = Set(catalog.aliases.values)
    var (byPoint, byTitle) = ([Int: [Listing.ID]](), [Int: [Listing.ID]]())
    var unnamed = Set<Listing.ID>()
    var busyHomes = Groups<Home, Listing.ID>()
    try catalog.scanSummaries { stay in
      guard !mentioned.has(stay.id), !options.mayDrop(stay.id, inUse: inUse) else { return }
      let home = Home(stay)
      let (isAtPoint, hasTitle) = (points.contains(home.point), titles.contains(home.title))
      guard isAtPoint || hasTitle else { return }
      if isAtPoint { byPoint[home.point, default: []].append(stay.id) }
      if hasTitle { byTitle[home.title, default: []].append(stay.id) }
      if inUse.contains(stay.id) { busyHomes.add(stay.id, for: home) }
      if !named.contains(stay.id), ListingIdentity.isByContent(stay) { unnamed.insert(stay.id) }
    }
    for new in newcomers {
      let hasOwnID = new.source.exactID != nil
      let isRounded = !hasOwnID && new.source != .missing
      // The files that have rounded ids are of whole cities, where many stays share a title.
      let lists = [byPoint[new.home.point], isRounded ? nil : byTitle[new.home.title]]
      // Two ids of a file's own are two homes, unless a night could then be sold twice.
      let near = lists.flatMap { ($0 ?? []).prefix(Self.mostCompared) }
        .filter { !hasOwnID || unnamed.contains($0) }
      let ids = near + busyHomes[new.home].prefix(Self.mostCompared)
      guard !ids.isEmpty else { continue }
      var stays = try catalog.stays([new.id] + ids)
      guard let stay = stays.removeValue(forKey: new.id) else { continue }
      let isKnown = knownFiles.contains(new.place.file)
      let suspects = stays.values.filter {
        isKnown || inUse.contains($0.id) || Self.areAlike(stay, $0)
      }
      guard !suspects.isEmpty else { continue }
      doubts.add(
        file: new.place.file, lines: [new.place.line], title: stay.title, isRounded: isRounded,
        "it may be a stay that no row is for, with its title, coordinates or id changed, or else a "
          + "new home, whose id is then \(new.id)", stays: suspects.sorted { $0.id < $1.id })
    }
  }

  /// For two stays that share their title or their coordinates.
  private static func areAlike(_ new: Listing, _ old: Listing) -> Bool {
    let agree = !new.contradicts(old, ignoring: [.title, .location])
    let (newTitle, oldTitle) = (FoldedText.key(new.title), FoldedText.key(old.title))
    guard newTitle == oldTitle else {
      return agree || newTitle.contains(oldTitle) || oldTitle.contains(newTitle)
    }
    let distance = max(abs(new.latitude - old.latitude), abs(new.longitude - old.longitude))
    return distance < nearby || agree && new.pricePerNight == old.pricePerNight
  }
}
