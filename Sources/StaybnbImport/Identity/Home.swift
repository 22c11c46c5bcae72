import StaybnbCore

/// A stay's title and coordinates, by which it is found where no id says which it is. It keeps only
/// 64-bit hashes, so that a large catalogue's fit in memory.
struct Home: Hashable {
  /// Blind to case, accents and punctuation.
  let title: Int
  let point: Int

  init(_ row: RequiredFields) {
    self.init(title: row.title ?? "", latitude: row.point.latitude, longitude: row.point.longitude)
  }

  init(_ stay: StaySummary) {
    self.init(title: stay.title, latitude: stay.point.latitude, longitude: stay.point.longitude)
  }

  init(title: String, latitude: Double, longitude: Double) {
    self.title = FoldedText.bytes(title.cut(toFit: .title)).hashValue
    point = Self.hash(latitude, longitude, scale: 1e8)
  }

  private init(title: Int, point: Int) {
    (self.title, self.point) = (title, point)
  }

  /// What it becomes when a spreadsheet saves its coordinates with 3 to 7 decimals.
  func roundings(of stay: StaySummary) -> Set<Home> {
    // A final 5 may go either way.
    let nudges = [(1e-10, 1e-10), (1e-10, -1e-10), (-1e-10, 1e-10), (-1e-10, -1e-10)]
    let points = [1e3, 1e4, 1e5, 1e6, 1e7].flatMap { scale in
      nudges.map { Self.hash(stay.point.latitude + $0, stay.point.longitude + $1, scale: scale) }
    }
    return Set(points.map { Home(title: title, point: $0) })
  }

  private static func hash(_ latitude: Double, _ longitude: Double, scale: Double) -> Int {
    var hasher = Hasher()
    hasher.combine((latitude * scale).rounded() * (1e8 / scale))
    hasher.combine((longitude * scale).rounded() * (1e8 / scale))
    return hasher.finalize()
  }
}

/// Values by key, where nearly every key has just one, so that an array for each would waste memory.
struct Groups<Key: Hashable, Value> {
  private var first: [Key: Value] = [:]
  private var others: [Key: [Value]] = [:]

  var keys: some Collection<Key> { first.keys }

  func has(_ key: Key) -> Bool { first[key] != nil }

  subscript(key: Key) -> [Value] { first[key].map { [$0] + others[key, default: []] } ?? [] }

  mutating func add(_ value: Value, for key: Key) {
    if has(key) { others[key, default: []].append(value) } else { first[key] = value }
  }
}
