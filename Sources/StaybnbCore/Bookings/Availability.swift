/// Which nights of one stay can be booked, and at what prices, as of one moment.
public struct Availability: Hashable, Sendable {
  /// The day that it is in the catalogue's time zone. No stay can start before it.
  public let today: Day
  /// The shortest stay, in nights, outside seasons that set their own.
  public let minNights: Int
  /// The longest stay, in nights.
  public let maxNights: Int
  /// The runs of nights that cannot be booked, in order, leaving out those that are over. They are
  /// booked, blocked, kept free between stays, too soon or too far ahead.
  public let taken: [StayDates]
  package let open: OpenNights
  /// Nil where the calendar is of no stay in particular, or its service gave no prices.
  let nightly: NightlyRates?
  /// What a booking of the stay would be made under.
  package var terms = BookingTerms()

  /// Makes a calendar. `nightRange` is the stay's own, or nil for any length up to a year. The runs
  /// in `taken` may overlap and come in any order. O(n log n).
  public init(today: Day, nightRange: ClosedRange<Int>? = nil, taken: [StayDates] = []) {
    self.init(
      today: today, nightRange: nightRange, taken: taken, open: OpenNights(first: today),
      nightly: nil)
  }

  /// Makes the calendar of a listing, with its prices and its seasons' rules.
  public init(of listing: Listing, in currency: Currency, today: Day, taken: [StayDates] = []) {
    self.init(of: listing, in: currency, today: today, taken: taken, rules: CalendarRules())
  }

  package init(
    of listing: Listing, in currency: Currency, today: Day, taken: [StayDates],
    rules: CalendarRules
  ) {
    self.init(
      today: today, nightRange: listing.nightRange, taken: taken.map(rules.withGaps),
      open: rules.openNights(today: today), nightly: NightlyRates(of: listing, in: currency))
  }

  /// The calendar of a search, in which only the catalogue's own rules close nights.
  package init(searching catalog: CatalogOverview) {
    self.init(
      today: catalog.today, nightRange: nil, taken: [], open: catalog.openNights, nightly: nil)
  }

  private init(
    today: Day, nightRange: ClosedRange<Int>?, taken: [StayDates], open: OpenNights,
    nightly: NightlyRates?
  ) {
    let nightRange = nightRange ?? Listing.nightRange(min: nil, max: nil)
    self.today = today
    (minNights, maxNights) = (nightRange.lowerBound, nightRange.upperBound)
    self.taken = StayDates.merged(taken + open.closedRuns(today: today))
      .filter { $0.checkOut > today }
    self.open = open
    self.nightly = nightly
  }

  /// Whether the night that begins on this day cannot be had. O(taken).
  public func isTaken(nightOf day: Day) -> Bool { taken.contains { $0.includes(nightOf: day) } }

  /// The price of the night that begins on this day, or nil where the calendar has no prices.
  public func price(ofNight day: Day) -> Amount? {
    StayDates(from: day, nights: 1).flatMap { nightly?.prices(on: $0).first }
  }

  /// The lengths of stay that can start on a day, or nil where none can. O(taken + seasons).
  public func nights(from checkIn: Day) -> ClosedRange<Int>? {
    let limit = taken.first { $0.checkOut > checkIn }?.checkIn ?? .last
    guard checkIn >= today, checkIn < limit else { return nil }
    let rule = arrivalRule(on: checkIn)
    let shortest = rule.nightRange.lowerBound
    let longest = min(rule.nightRange.upperBound, checkIn.days(until: limit))
    return rule.allowsArrival && shortest <= longest ? shortest...longest : nil
  }

  /// Whether these nights can be booked. O(taken + seasons).
  public func allows(_ dates: StayDates) -> Bool {
    nights(from: dates.checkIn)?.contains(dates.nights) ?? false
  }

  package func arrivalRule(on day: Day) -> ArrivalRule {
    let shortest = max(1, minNights)
    return ArrivalRule(
      on: day, tariff: nightly?.tariff ?? Tariff(bytes: []),
      usual: shortest...max(shortest, maxNights))
  }

  /// Throws where these nights cannot be booked, with the reason.
  package func check(_ dates: StayDates) throws(StayError) {
    try dates.checkIsAhead(of: today)
    guard dates.checkIn >= open.first else {
      throw StayError(.againstRules, GuestText.tooSoon(first: open.first), field: "checkIn")
    }
    if let last = open.last, !open.includes(dates) {
      let field = dates.checkIn > last ? "checkIn" : "checkOut"
      throw StayError(.againstRules, GuestText.tooFarAhead(last: last), field: field)
    }
    try arrivalRule(on: dates.checkIn).check(nights: dates.nights, nightsField: "checkOut")
    guard allows(dates) else { throw .datesTaken(dates) }
  }

  /// Why a calendar cannot show these dates as chosen, or nil where it can.
  package func reason(against dates: StayDates) -> String? {
    guard dates.checkIn >= today else { return GuestText.datesHavePassed }
    do {
      try check(dates)
      return nil
    } catch {
      return error.kind == .datesTaken ? GuestText.datesTaken(dates) : error.message
    }
  }

  /// The nearest trips that can be booked, one before `dates` and one from them on, where there
  /// are such within a year. Each is as near their length as the rules of its first night allow.
  package func nearestDates(to dates: StayDates) -> [StayDates] {
    func trip(from day: Day) -> StayDates? {
      guard let free = nights(from: day) else { return nil }
      let nights = arrivalRule(on: day).nightRange.nearest(to: dates.nights)
      return free.contains(nights) ? StayDates(from: day, nights: nights) : nil
    }
    let (earlier, later) = open.arrivals(around: dates, count: 365)
    return [earlier, later].compactMap { $0.lazy.compactMap(trip).first }
  }
}

extension Availability: Codable {
  private enum CodingKeys: CodingKey {
    case today, minNights, maxNights, taken, open, nightly, terms
  }

  /// Reads a calendar, with or without prices.
  public init(from decoder: any Decoder) throws {
    let fields = try decoder.container(keyedBy: CodingKeys.self)
    today = try fields.decode(Day.self, forKey: .today)
    minNights = try fields.decode(Int.self, forKey: .minNights)
    maxNights = try fields.decode(Int.self, forKey: .maxNights)
    taken = try fields.decode([StayDates].self, forKey: .taken)
    open = try fields.decodeIfPresent(OpenNights.self, forKey: .open) ?? OpenNights(first: today)
    nightly = try fields.decodeIfPresent(NightlyRates.self, forKey: .nightly)
    terms = try fields.decodeIfPresent(BookingTerms.self, forKey: .terms) ?? terms
  }
}
