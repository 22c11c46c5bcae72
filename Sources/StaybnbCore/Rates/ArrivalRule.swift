/// What the season of a trip's first night asks of the trip.
package struct ArrivalRule {
  /// A day of arrival, made ready to be looked up in many tariffs.
  package struct Arrival: Sendable {
    fileprivate let night: NightSpan
    fileprivate let weekday: Int

    package init(on day: Day) {
      night = NightSpan(from: day, atMost: 1)
      weekday = day.weekday
    }
  }

  /// The lengths of stay that may begin on the day.
  package let nightRange: ClosedRange<Int>
  /// Whether a stay may begin on that day of the week.
  package let allowsArrival: Bool
  private let dayBits: Int

  /// `usual` is the listing's own range of nights.
  package init(for arrival: Arrival, tariff: UnsafeRawBufferPointer, usual: ClosedRange<Int>) {
    var numbers = VarintReader(tariff)
    var (minNights, days) = (0, 0)
    for _ in 0..<Tariff.Header(&numbers).seasonCount {
      let season = Tariff.SeasonEntry(&numbers)
      guard arrival.night.nights(in: season) != 0 else { continue }
      (minNights, days) = (min(season.minNights, Listing.longestStay), season.arrivalDays)
      break
    }
    nightRange = minNights > 0 ? Listing.nightRange(min: minNights, max: usual.upperBound) : usual
    allowsArrival = days == 0 || days & 1 << arrival.weekday != 0
    dayBits = days
  }

  /// Without a day of arrival, only the listing's own range holds.
  init(on day: Day?, tariff: Tariff, usual: ClosedRange<Int>) {
    guard let day else {
      (nightRange, allowsArrival, dayBits) = (usual, true, 0)
      return
    }
    self = tariff.bytes.withUnsafeBytes { Self(for: Arrival(on: day), tariff: $0, usual: usual) }
  }

  /// The days on which a stay may begin in the season. Empty for any.
  package var arrivalDays: [Weekday] { Weekday.allCases.filter { dayBits & 1 << $0.rawValue != 0 } }

  package func allows(nights: Int) -> Bool { allowsArrival && nightRange.contains(nights) }

  /// Throws where the trip breaks the rule. `nightsField` is the one that set its length.
  func check(nights: Int, nightsField: String) throws(StayError) {
    guard allowsArrival else {
      throw StayError(.againstRules, GuestText.arrivalOnly(on: arrivalDays), field: "checkIn")
    }
    guard nightRange.contains(nights) else {
      let message =
        nights < nightRange.lowerBound
        ? GuestText.tooFewNights(least: nightRange.lowerBound)
        : GuestText.tooManyNights(most: nightRange.upperBound)
      throw StayError(.againstRules, message, field: nightsField)
    }
  }
}
