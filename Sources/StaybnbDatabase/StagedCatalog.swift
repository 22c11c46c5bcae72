import StaybnbCore

/// Stays, reviews and photos that wait to be written together. They are kept in a ``Spool`` as the
/// values of their columns, so that memory stays small, and so does the work left for the write.
package final class StagedCatalog {
  private struct Entry {
    let id: Listing.ID
    /// Empty where the stay is no longer to be written.
    var place: Range<Int>
    let version: Int32
    var changesSearch: Bool
  }

  /// A statement takes stays until it has this many, or this many bytes. A longer one is slower.
  private static let batchStays = 100
  private static let batchBytes = 4 << 20

  private let spool = Spool()
  private var packer = Packer()
  private var entries: [Entry] = []
  private var positions: [Listing.ID: Int32] = [:]
  private var reviews: [Range<Int>] = []
  private var reviewed = Set<Listing.ID>()
  private var photos: [PhotoName: Range<Int>] = [:]

  package init() {}

  package var isEmpty: Bool { entries.isEmpty }

  package var stayIDs: [Listing.ID] { entries.filter { !$0.place.isEmpty }.map(\.id) }

  /// Each stay that is to be written, with the version that it will have.
  package var versions: [String] {
    entries.filter { !$0.place.isEmpty }.map { "\($0.id) \($0.version)" }
  }

  package var photoNames: [PhotoName] { Array(photos.keys) }

  package func has(_ id: Listing.ID) -> Bool { place(of: id) != nil }

  /// The stay with any reviews that it was staged with.
  package func stay(_ id: Listing.ID) throws -> Listing? {
    try place(of: id).map { try unpack($0, PackedStay.unpack) }
  }

  package func scanSummaries(_ visit: (StaySummary) throws -> Void) throws {
    for entry in entries where !entry.place.isEmpty {
      try visit(unpack(entry.place, PackedStay.summary))
    }
  }

  /// Stages a stay in place of any earlier form of it. `stored` is the database's own, if any.
  package func add(_ stay: Listing, replacing stored: (stay: Listing, version: Int)?) throws {
    let position = positions[stay.id].map(Int.init)
    // What was merged into the stay is from the version that it was first read at.
    let version = position.map { Int(entries[$0].version) } ?? (stored?.version ?? 0) + 1
    packer.reset()
    try PackedStay.pack(stay, version: version, into: &packer)
    let entry = Entry(
      id: stay.id, place: try spool.append(packer.bytes), version: Int32(clamping: version),
      changesSearch: stored.map { $0.stay.listedSummary != stay.listedSummary } ?? true)
    if let position {
      entries[position] = entry
    } else {
      positions[stay.id] = Int32(clamping: entries.count)
      entries.append(entry)
    }
  }

  /// Leaves the stay as the database has it.
  package func drop(_ id: Listing.ID) {
    if let position = positions[id] { entries[Int(position)].place = 0..<0 }
  }

  /// All the reviews that are staged for a stay replace those that it had.
  package func add(_ batch: [(stay: Listing.ID, review: Review)]) throws {
    packer.reset()
    for (stay, review) in batch {
      reviewed.insert(stay)
      packer.add(value: stay.sqlValue)
      PackedStay.pack(review, into: &packer)
    }
    if !batch.isEmpty { reviews.append(try spool.append(packer.bytes)) }
  }

  package func addPhoto(_ bytes: [UInt8], as name: PhotoName) throws {
    if photos[name] == nil { photos[name] = try spool.append(bytes[...]) }
  }

  /// Throws ``EditConflict`` where a stay has been saved since it was read.
  package func write(to transaction: Transaction) throws {
    for (name, place) in photos { try transaction.savePhoto(spool[place], as: name) }
    try writeStays(to: transaction)
    try transaction.removeReviews(of: Array(reviewed))
    for place in reviews {
      let batch = try unpack(place) { unpacker in
        var batch: [(stay: Listing.ID, review: Review)] = []
        while !unpacker.isAtEnd {
          batch.append(try (unpacker.row(of: 1)[at: 0], PackedStay.review(from: &unpacker)))
        }
        return batch
      }
      try transaction.add(batch)
    }
  }

  private func writeStays(to transaction: Transaction) throws {
    var (ids, packed) = ([Listing.ID](), [UInt8]())
    var areNew = true
    func flush() throws {
      guard !ids.isEmpty else { return }
      try transaction.write(
        ids, packed: packed[...], expecting: areNew ? .nothing : .earlierVersions)
      areNew = true
      ids.removeAll(keepingCapacity: true)
      packed.removeAll(keepingCapacity: true)
    }
    for entry in entries where !entry.place.isEmpty {
      ids.append(entry.id)
      areNew = areNew && entry.version == 1
      try spool.read(entry.place, into: &packed)
      if ids.count == Self.batchStays || packed.count >= Self.batchBytes { try flush() }
    }
    try flush()
    try transaction.log(
      .stay, of: entries.filter { $0.changesSearch && !$0.place.isEmpty }.map(\.id))
  }

  private func place(of id: Listing.ID) -> Range<Int>? {
    positions[id].map { entries[Int($0)].place }.flatMap { $0.isEmpty ? nil : $0 }
  }

  private func unpack<Value>(_ place: Range<Int>, _ read: (inout Unpacker) throws -> Value) throws
    -> Value
  {
    try spool[place].withUnsafeBytes { bytes in
      var unpacker = Unpacker(bytes)
      return try read(&unpacker)
    }
  }
}
