import StaybnbCore

/// The times at which a rule repeats, by the clock of its first one.
///
/// libical is asked only for days. Given times of day too, one call can search for hours, and
/// version 3.0 applies `BYSETPOS` to neither them nor weeks.
extension RepeatRule {
  /// The rule never gives a date, or runs in years that cannot be followed.
  struct CannotFollow: Error {}

  /// Passes each start within `window` to `visit`, in order, until that returns false. Those before
  /// the window still use up `COUNT`. The caller applies `UNTIL`, which needs time zones.
  ///
  /// Returns whether `COUNT` was used up. Throws ``CannotFollow``, or what the budget throws.
  @discardableResult
  func follow(
    from start: WallTime, in window: ClosedRange<WallTime>, budget: RepeatBudget,
    visit: (WallTime) throws -> Bool
  ) throws -> Bool {
    var left = count ?? .max
    func take(_ time: WallTime) throws -> Bool {
      try budget.step()
      guard time >= start else { return true }
      guard left > 0, time <= window.upperBound else { return false }
      guard try time < window.lowerBound || visit(time) else { return false }
      left -= 1
      return left > 0
    }
    if frequency.isWithinDay {
      let step = interval * frequency.seconds
      let skipped = max(0, start.seconds(until: window.lowerBound)) / step
      left -= min(left, skipped)
      for seconds in stride(
        from: start.seconds + skipped * step, through: window.upperBound.seconds, by: step)
      {
        guard try take(WallTime(seconds: seconds)) else { break }
      }
    } else {
      try followDays(from: start, through: window.upperBound.date, budget: budget, take: take)
    }
    return left == 0
  }

  private func followDays(
    from start: WallTime, through last: Day, budget: RepeatBudget, take: (WallTime) throws -> Bool
  ) throws {
    // Positions count from the end of a whole period.
    let end = WallTime(last).adding(lists[.positions] == nil ? 0 : frequency.seconds).date
    try budget.checkTime()
    guard [start.date.year, end.year].allSatisfy(Libical.repeatYears.contains),
      let days = candidates(from: start.date, through: end)
    else { throw CannotFollow() }

    let times = timesOfDay(from: start)
    var period: [Day] = []
    func takePeriod() throws -> Bool {
      defer { period = [] }
      return try places(among: period.count * times.count).allSatisfy {
        try take(WallTime(period[$0 / times.count]).adding(times[$0 % times.count]))
      }
    }
    while let day = days.next() {
      try budget.step()
      if let first = period.first, firstDayOfPeriod(holding: day) > first {
        guard try takePeriod() else { return }
      }
      if keeps(day, from: start.date) { period.append(day) }
    }
    _ = try takePeriod()
  }

  /// Which of a period's starts are used, in order and from 0.
  private func places(among total: Int) -> AnySequence<Int> {
    guard let positions = lists[.positions] else { return AnySequence(0..<total) }
    let places = Set(positions.map { $0 > 0 ? $0 - 1 : total + $0 })
    return AnySequence(places.filter((0..<total).contains).sorted())
  }

  /// Seconds since midnight, in order. There is at least one.
  private func timesOfDay(from start: WallTime) -> [Int] {
    let time = start.timeOfDay
    let minutes = (lists[.hours] ?? [time / WallTime.hour]).flatMap { hour in
      (lists[.minutes] ?? [time / 60 % 60]).map { hour * 60 + $0 }
    }
    return minutes.flatMap { minute in (lists[.seconds] ?? [time % 60]).map { minute * 60 + $0 } }
  }
}
