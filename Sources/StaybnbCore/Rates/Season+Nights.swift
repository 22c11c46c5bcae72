/// Which nights a season holds, for showing and arranging seasons. Quotes use ``NightSpan``.
extension Season {
  /// Consecutive days of the year, by ``MonthDay/ordinal``. They may run over New Year.
  private struct Arc {
    let start: Int
    let length: Int

    init(from: MonthDay, until: MonthDay) {
      start = from.ordinal
      length = (until.ordinal - start + 366) % 366
    }

    func covers(_ other: Arc) -> Bool { (other.start - start + 366) % 366 + other.length <= length }
  }

  package func includes(nightOf day: Day) -> Bool {
    switch (from, until) {
    case (.once(let from), .once(let until)): from <= day && day < until
    case (.yearly(let from), .yearly(let until)):
      Arc(from: from, until: MonthDay(day)).length < Arc(from: from, until: until).length
    default: false
    }
  }

  /// Whether every night of `other` is one of its own.
  package func covers(_ other: Season) -> Bool {
    switch (from, until, other.from, other.until) {
    case (.once(let from), .once(let until), .once(let start), .once(let end)):
      from <= start && end <= until
    case (.yearly(let from), .yearly(let until), .yearly(let start), .yearly(let end)):
      Arc(from: from, until: until).covers(Arc(from: start, until: end))
    case (.yearly(let from), .yearly(let until), .once(let start), .once(let end)):
      start.days(until: end) < 365
        && Arc(from: from, until: until).covers(Arc(from: MonthDay(start), until: MonthDay(end)))
    default: false
    }
  }
}

extension Season.Edge {
  /// The next day. For a yearly edge, that after 28 February is the 29th.
  package var next: Self {
    switch self {
    case .yearly(let day): .yearly(MonthDay(day.inLeapYear.adding(days: 1)))
    case .once(let day): .once(day.adding(days: 1))
    }
  }
}
