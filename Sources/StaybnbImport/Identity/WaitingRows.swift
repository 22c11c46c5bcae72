import StaybnbCore

/// The rows of one file whose stays can be told only once all its rows are known.
struct WaitingRows {
  private let spool = Spool()
  private var packer = Packer()
  private var homes: [Home] = []
  private var places = Groups<Home, Range<Int>>()
  /// How many rows have each id that may be rounded.
  private(set) var uses: [Listing.ID: Int] = [:]
  private(set) var hasRowWithoutID = false

  var isEmpty: Bool { homes.isEmpty }

  var titles: Set<Int> { Set(homes.lazy.map(\.title)) }

  func has(_ home: Home) -> Bool { places.has(home) }

  mutating func add(_ row: StayRow) throws {
    packer.reset()
    packer.add(count: min(row.line, Int(Int32.max)))
    row.record.pack(into: &packer)
    if !places.has(row.home) { homes.append(row.home) }
    places.add(try spool.append(packer.bytes), for: row.home)
    if case .rounded(let id?) = row.source { uses[id, default: 0] += 1 }
    if row.source == .missing { hasRowWithoutID = true }
  }

  /// Passes the rows that share a title and coordinates to `visit`, in the file's order.
  func forEachHome(_ visit: ([StayRow]) throws -> Void) throws {
    for home in homes {
      let rows = try places[home].map { place in
        try spool[place].withUnsafeBytes { bytes in
          var unpacker = Unpacker(bytes)
          let line = unpacker.count()
          let record = ListingRecord(from: &unpacker)
          return StayRow(record, required: try RequiredFields(record), line: line)
        }
      }
      try visit(rows)
    }
  }
}
