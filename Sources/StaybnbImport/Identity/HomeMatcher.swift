import StaybnbBackend
import StaybnbCore

/// Decides which stay each waiting row of one file is. It never gives one home's id to another, and
/// never makes two stays of one home: where either could happen, it has a doubt.
struct HomeMatcher {
  /// Why it cannot be told which stays some rows are.
  struct Doubt: Error {
    let cause: String
    var stays: [Listing] = []
  }

  /// The most rows or stays with one title and coordinates that are compared with one another.
  static let mostTwins = 100

  private let catalog: CatalogImport
  private let options: ImportOptions
  private let waiting: WaitingRows
  private let stored: StoredHomes
  private let inUse: Set<Listing.ID>
  /// The stays that were given an id of a file's own after their first import.
  private let named: Set<Listing.ID>
  /// The ids that rows of this file have.
  private var claimed: Set<Listing.ID>

  init(
    catalog: CatalogImport, options: ImportOptions, waiting: WaitingRows, stored: StoredHomes,
    claimed: Set<Listing.ID>
  ) throws {
    (self.catalog, self.options, self.waiting) = (catalog, options, waiting)
    (self.stored, self.claimed) = (stored, claimed)
    inUse = try catalog.staysInUse()
    named = Set(catalog.aliases.values)
  }

  /// The ids for the rows that have one title and coordinates. Throws a `Doubt`.
  mutating func ids(for rows: [StayRow]) throws -> [Listing.ID] {
    let candidates = candidates(for: rows)
    let compared = candidates.isEmpty ? rows.filter { $0.source.exactID == nil } : rows
    guard max(compared.count, candidates.count) <= Self.mostTwins else {
      throw Doubt(
        cause: "over the limit of \(Self.mostTwins) have the same title and coordinates")
    }
    let partners = try partners(of: rows, among: candidates)
    try checkNewRows(among: rows, partners: partners)
    claimed.formUnion(partners.compactMap { $0 })
    let ids = try zip(rows, partners).map { row, partner in
      guard let partner else { return try newID(for: row, hasTwins: rows.count > 1) }
      adopt(partner, for: row)
      return partner
    }
    warn(of: rows)
    return ids
  }

  /// The unclaimed stays that the rows may be. A stay that has another id of a file's own is a
  /// different home, unless the rows have no id to say so.
  private func candidates(for rows: [StayRow]) -> [Listing.ID] {
    let home = rows[0].home
    let namesakes = stored.stays(at: home)
    let haveIDs = rows.allSatisfy { $0.source.exactID != nil }
    let own = derivedIDs(of: rows, namesakes: namesakes.count).filter { id in
      guard let its = stored[id], !claimed.contains(id), !(haveIDs && named.contains(id)) else {
        return false
      }
      return its == home || !waiting.has(its)
    }
    var seen = Set<Listing.ID>()
    let all = haveIDs || own.count >= rows.count ? own : own + namesakes.sorted()
    return all.filter { !claimed.contains($0) && seen.insert($0).inserted }
  }

  /// The ids that an earlier import may have given these rows.
  private func derivedIDs(of rows: [StayRow], namesakes: Int) -> [Listing.ID] {
    let home = rows[0].home
    var ids: [Listing.ID] = []
    for row in rows {
      if case .rounded(let given?) = row.source, let its = stored[resolved(given)] {
        let isEdited =
          waiting.uses[given] == 1 && (its.title == home.title || its.point == home.point)
        if its == home || isEdited { ids.append(resolved(given)) }
      } else if namesakes > 0, let source = row.required.sourceID {
        ids += ListingIdentity.lookalikes(of: source).filter { stored[$0] == home }
      }
    }
    var names = Set(rows.map { ListingIdentity.contentName(of: $0.required) })
    // An earlier import may not have known the column of titles.
    if namesakes == 0 {
      names.insert(ListingIdentity.contentName(title: "", at: rows[0].required.point))
    }
    for name in names.sorted() {
      // Twins that were removed have left gaps among the numbers.
      var twin = 0
      let least = namesakes > 1 || rows.count > 1 ? min(namesakes, Self.mostTwins) + 10 : 0
      while true {
        let id = ListingIdentity.id(forContent: name, twin: twin)
        guard stored[id] != nil || twin < least + namesakes else { break }
        ids.append(id)
        twin += 1
      }
    }
    var seen = Set<Listing.ID>()
    return ids.filter { seen.insert($0).inserted }
  }

  /// The stay of each row, or nil for a row that is a new stay.
  private func partners(of rows: [StayRow], among candidates: [Listing.ID]) throws -> [Listing.ID?]
  {
    guard !candidates.isEmpty else { return rows.map { _ in nil } }
    let isOnlyPair =
      rows.count == 1 && candidates.count == 1 && !mayBeAnother(candidates[0], than: rows[0])
    if isOnlyPair, rows[0].source.exactID == nil { return candidates }
    let found = try catalog.stays(candidates)
    let stays = candidates.compactMap { found[$0] }
    if isOnlyPair, let stay = stays.first {
      // A first id may come with other changes, but one of another size may be a second room.
      let changes = rows[0].trial(on: stay, options: options).fields(differingFrom: stay)
      let sizes: [ListingField] = [.guests, .bedrooms].filter { stay.value(of: $0) != nil }
      if changes.isDisjoint(with: sizes) { return candidates }
    }
    let pairing = TwinPairing(rows: rows, stays: stays, options: options)
    let left = pairing.unpaired.map { stays[$0] }
    if pairing.partners.contains(nil), !left.allSatisfy({ options.mayDrop($0.id, inUse: inUse) }) {
      let cause =
        rows.count > 1
        ? "the rows have the same title and coordinates, and nothing else shows which stay each is"
        : "nothing shows which stay with this title and these coordinates the row is"
      throw Doubt(cause: cause, stays: stays)
    }
    return pairing.partners.map { $0.map { stays[$0].id } }
  }

  /// Whether the stay once had a twin, or was imported with no title, so that its place alone does
  /// not show that it is the row's.
  private func mayBeAnother(_ id: Listing.ID, than row: StayRow) -> Bool {
    let name = ListingIdentity.contentName(of: row.required)
    if ListingIdentity.id(forContent: name, twin: 0) == id { return false }
    let untitled = ListingIdentity.contentName(title: "", at: row.required.point)
    return [name, untitled].contains { ListingIdentity.twin(withID: id, named: $0) != nil }
  }

  /// A new row with no id must contradict each other row at its home, or it may be a copy.
  private func checkNewRows(among rows: [StayRow], partners: [Listing.ID?]) throws {
    let new = rows.indices.filter { partners[$0] == nil && rows[$0].source == .missing }
    guard !new.isEmpty else { return }
    let taken = stored.stays(at: rows[0].home).filter(claimed.contains).prefix(Self.mostTwins)
    guard rows.count > 1 || !taken.isEmpty else { return }
    let others = Array(try catalog.stays(Array(taken)).values)
    let stays = rows.map { $0.trial(on: nil, options: options) } + others
    for row in new {
      for other in stays.indices where other != row && !stays[row].contradicts(stays[other]) {
        let subject = other < rows.count ? "the rows have" : "it and a row with an id have"
        throw Doubt(
          cause: "\(subject) the same title and coordinates, and nothing that describes them "
            + "differs, so they may be one home; if an unread column tells them apart, "
            + "--column id=COLUMN makes it their id")
      }
    }
  }

  private mutating func newID(for row: StayRow, hasTwins: Bool) throws -> Listing.ID {
    if let given = row.source.exactID { return resolved(given) }
    var (id, twin) = (row.source.possibleID.map(resolved), 0)
    let name = ListingIdentity.contentName(of: row.required)
    while true {
      if let id, stored[id] == nil, claimed.insert(id).inserted {
        guard inUse.contains(id), hasTwins || twin > 1 else { return id }
        throw Doubt(cause: "a stay that was removed, \(id), has bookings and may be this or a twin")
      }
      id = ListingIdentity.id(forContent: name, twin: twin)
      twin += 1
    }
  }

  /// From now on, the row's own id stands for the stay.
  private func adopt(_ stay: Listing.ID, for row: StayRow) {
    let isFoundByID = row.source.possibleID.map(resolved) == stay
    row.keepsStoredPoint = row.source.exactID == nil && !isFoundByID
    guard let given = row.source.possibleID, !isFoundByID, stored[resolved(given)] == nil,
      waiting.uses[given, default: 1] == 1
    else { return }
    catalog.save(alias: given, of: stay)
  }

  private func warn(of rows: [StayRow]) {
    let spare = stored.stays(at: rows[0].home).first { !claimed.contains($0) }
    for row in rows {
      if case .rounded(let given) = row.source, given.map({ waiting.uses[$0] != 1 }) ?? true {
        row.notes.warn(
          "a spreadsheet rounded the id, so the stay is known by its title and coordinates",
          value: row.required.sourceID)
      }
      if row.source == .missing, rows.count > 1 {
        row.notes.warn(
          "another row has the same title and coordinates, so the stay is known by its other "
            + "cells too; give each an id before you change them", value: row.required.title)
      }
    }
    if let spare, !options.removesMissing {
      let first = inUse.contains(spare) ? "move its bookings and feeds, and then " : ""
      rows[0].notes.warn(
        "the catalogue has another stay with this title and these coordinates; if it is the same "
          + "home, \(first)--remove-missing removes it", value: spare.description)
    }
  }

  private func resolved(_ id: Listing.ID) -> Listing.ID { catalog.aliases[id] ?? id }
}

extension ImportOptions {
  /// Whether a stay that no row is for will be removed with nothing lost, so that it does not
  /// matter whether a new stay is the same home.
  func mayDrop(_ id: Listing.ID, inUse: Set<Listing.ID>) -> Bool {
    removesMissing && !inUse.contains(id)
  }
}

extension Listing {
  /// Whether both state some trait, other than those ignored, and state it differently.
  func contradicts(_ other: Listing, ignoring ignored: Set<ListingField> = [.title]) -> Bool {
    fields(differingFrom: other).intersection(Self.traits).subtracting(ignored)
      .contains { value(of: $0) != nil && other.value(of: $0) != nil }
  }
}
