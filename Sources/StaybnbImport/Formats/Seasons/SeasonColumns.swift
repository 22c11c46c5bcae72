/// Which columns of a table of seasons hold what.
struct SeasonColumns {
  enum Field: CaseIterable {
    case stay, from, until, price, weekendPrice, minNights, arrivalDays, name, currency
  }

  /// Headings of an `until` column whose own night is in the season.
  private static let lastNight = [
    "last night", "through", "thru", "to inclusive", "until inclusive",
  ]

  private static let keys = Field.allCases.map { ($0, headings(of: $0).map(TableHeader.key)) }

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

  private func isUntil(headed headings: [String]) -> Bool {
    self[.until].map { headings.map(TableHeader.key).contains(names[$0]) } ?? false
  }

  /// Of several headings for one field, the first listed is read.
  private static func headings(of field: Field) -> [String] {
    func list(_ text: String) -> [String] { text.split(separator: ",").map(String.init) }
    return switch field {
    case .stay:
      ["stay"] + TableField.listing(.id).headings
        + list(
          """
          listing, property, home, house, cottage, apartment, unit, accommodation, stay name, \
          property name, listing name, listing title, title, name
          """)
    case .from:
      list("from, first night, start, start date, from date, date from, starts, begins, begin")
    case .until:
      ["until"] + lastNight
        + list("to, end, end date, to date, date to, until date, date until, ends, till")
    case .price:
      TableField.listing(.pricePerNight).headings
        + list("season price, weekday price, weekday rate, weeknight price, midweek price")
    case .weekendPrice:
      list("weekend price, weekend, weekend rate, weekends, fri sat, price weekend")
    case .minNights: TableField.listing(.minNights).headings + ["shortest stay"]
    case .arrivalDays:
      list(
        """
        arrival days, arrival day, arrivals, check in days, check in day, changeover, \
        changeover day, changeover days
        """)
    case .name: list("season, season name, name, period, label")
    case .currency: TableField.currency.headings
    }
  }
}
