/// Which nights of one stay can be booked, as of one moment.
public struct Availability: Hashable, Sendable, Codable {
  /// The first day on which a stay can start, in the catalogue's time zone.
  public let today: Day
  /// The shortest stay, in nights.
  public let minNights: Int
  /// The longest stay, in nights.
  public let maxNights: Int
  /// The runs of nights that are booked or blocked, in order, leaving out those that are over.
  public let taken: [StayDates]

  /// Makes a calendar. `nightRange` is the stay's own, or nil for any length up to a year. The runs
  /// in `taken` may overlap and come in any order. O(n log n).
  public init(today: Day, nightRange: ClosedRange<Int>? = nil, taken: [StayDates] = []) {
    let nightRange = nightRange ?? Listing.nightRange(min: nil, max: nil)
    self.today = today
    (minNights, maxNights) = (nightRange.lowerBound, nightRange.upperBound)
    self.taken = StayDates.merged(taken).filter { $0.checkOut > today }
  }

  /// Whether somebody else has the night that begins on this day. O(taken).
  public func isTaken(nightOf day: Day) -> Bool { taken.contains { $0.includes(nightOf: day) } }

  /// The lengths of stay that can start on a day, or nil where none can. O(taken).
  public func nights(from checkIn: Day) -> ClosedRange<Int>? {
    let limit = taken.first { $0.checkOut > checkIn }?.checkIn ?? .last
    let (shortest, longest) = (max(1, minNights), min(maxNights, checkIn.days(until: limit)))
    return checkIn >= today && shortest <= longest ? shortest...longest : nil
  }

  /// Whether these nights can be booked. O(taken).
  public func allows(_ dates: StayDates) -> Bool {
    nights(from: dates.checkIn)?.contains(dates.nights) ?? false
  }
}
