/// Which columns of a table of seasons hold what.
struct SeasonColumns {
  enum Field: CaseIterable {
    case stay, from, until, price, weekendPrice, minNights, arrivalDays, name, currency
  }

  /// Headings of an `until` column whose own night is in the season.
  private static let lastNight = Vocabulary.keys(\.lastNight)

  private static let keys = Field.allCases.map { ($0, headingKeys(of: $0)) }

  let header: TableHeader
  private var positions: [Field: Int] = [:]
  /// The headings' keys, without any currency.
  private let names: [String]

  private init(_ header: TableHeader) {
    self.header = header
    let known = Set(Self.keys.flatMap(\.1))
    let names = header.names.map { name in
      let key = TableHeader.key(name)
      return known.contains(key)
        ? key : TableHeader.key(CurrencyMark.split(heading: name)?.name ?? name)
    }
    self.names = names
    for (field, keys) in Self.keys {
      let free = keys.lazy.compactMap(names.firstIndex).filter { [positions] in
        !positions.values.contains($0)
      }
      positions[field] = free.first
    }
  }

  /// The columns of the row that is most like the header of a table of seasons, if any is like one.
  static func likeliest(in sample: FileSample) -> SeasonColumns? {
    sample.headers.map(SeasonColumns.init)
      .filter { ($0[.from] != nil || $0[.until] != nil) && $0.positions.count >= 3 }
      .min { ($0.missing.count, -$0.positions.count) < ($1.missing.count, -$1.positions.count) }
  }

  subscript(field: Field) -> Int? { positions[field] }

  /// The columns that it needs and lacks. A table that only sets rules needs no price.
  var missing: [Field] {
    let hasRules = self[.minNights] != nil || self[.arrivalDays] != nil
    return ([.stay, .from, .until] + (hasRules ? [] : [.price])).filter { self[$0] == nil }
  }

  /// The columns that are not read.
  var unknown: [Int] { header.columns(besides: Set(positions.values)) }

  /// Whether `until` is the last night itself, and not the morning after it.
  var endsOnLastNight: Bool { isUntil(headed: Self.lastNight) }

  /// Whether the heading of `until`, such as To or End, leaves that open.
  var hasVagueEnd: Bool { !isUntil(headed: Self.lastNight + ["until"]) }

  /// Throws where two columns have one heading, as nothing says which to read.
  func check() throws {
    for position in positions.values.sorted() {
      guard let twin = names.lastIndex(of: names[position]), twin != position else { continue }
      throw ReadError(
        "columns \(position + 1) and \(twin + 1) are both \(header.label(position)); remove one",
        line: header.line)
    }
  }

  private func isUntil(headed keys: [String]) -> Bool {
    self[.until].map { keys.contains(names[$0]) } ?? false
  }

  /// Of several headings for one field, the first listed is read.
  private static func headingKeys(of field: Field) -> [String] {
    let first: [String] =
      switch field {
      case .stay: ["stay"] + TableField.listing(.id).headingKeys + ["roomid"]
      case .until: ["until"] + lastNight
      case .price: TableField.listing(.pricePerNight).headingKeys
      case .minNights: TableField.listing(.minNights).headingKeys
      case .currency: TableField.currency.headingKeys
      case .from, .weekendPrice, .arrivalDays, .name: []
      }
    return first + Vocabulary.keys { $0.seasonHeadings[field] }
  }
}
