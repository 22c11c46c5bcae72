import StaybnbCore
import StaybnbDatabase

/// What came of unblocking nights.
package struct Unblocking: Sendable {
  /// How many of the nights had been blocked by the host or by an imported calendar.
  package let nights: Int
  /// Those of the nights that a booking or a feed still holds.
  package let stillTaken: [Hold]
}

/// A stay's taken nights.
extension HostService {
  /// The bookings and blocks that are not over, in order of their first night.
  package func calendar(of stay: Listing.ID) throws -> (today: Day, holds: [Hold]) {
    try database.read { transaction in
      let today = try transaction.today(by: clock)
      return (today, try transaction.holds(of: stay).filter { $0.dates.checkOut > today })
    }
  }

  /// Keeps nights from being booked. Returns the bookings that clash, which still stand.
  package func block(_ dates: StayDates, of stay: Listing.ID) throws -> [Booking] {
    try database.write { transaction in
      let today = try transaction.today(by: clock)
      try dates.checkIsNotOver(on: today)
      let runs = try transaction.holds(of: stay).blocks(from: .manual)
      try transaction.setBlocks([stay: runs + [dates]], from: .manual)
      return try transaction.bookings(clashingWith: [stay: [dates]], today: today)
    }
  }

  /// Frees nights that the host or an imported calendar has blocked. A feed's blocks remain, as its
  /// next refresh would bring them back.
  package func unblock(_ dates: StayDates, of stay: Listing.ID) throws -> Unblocking {
    try database.write { transaction in
      let holds = try transaction.holds(of: stay)
      var lifted: [StayDates] = []
      for source in [BlockSource.manual, .catalog] {
        let runs = holds.blocks(from: source)
        lifted += runs.compactMap(dates.shared)
        try transaction.setBlocks([stay: runs.flatMap { $0.without(dates) }], from: source)
      }
      let stillTaken = try transaction.holds(of: stay).compactMap { hold in
        hold.dates.shared(with: dates).map { Hold(dates: $0, cause: hold.cause) }
      }
      return Unblocking(nights: StayDates.nights(in: lifted), stillTaken: stillTaken)
    }
  }

  /// The secret in the address of a stay's calendar, if it has been made.
  package func existingCalendarToken(of stay: Listing.ID) throws -> SecretToken? {
    try database.read { try $0.calendarToken(of: stay) }
  }

  /// The secret in the address of a stay's calendar, which is made on first use or where `renews`.
  /// Throws where `reader` is not one of the stay's feeds.
  package func calendarToken(of stay: NamedStay, for reader: String?, renews: Bool) throws
    -> SecretToken
  {
    try database.write { transaction in
      if let reader { _ = try transaction.existingFeed(reader, of: stay) }
      if !renews, let token = try transaction.calendarToken(of: stay.id) { return token }
      let token = SecretToken()
      try transaction.setCalendarToken(token, of: stay.id)
      return token
    }
  }
}

extension [Hold] {
  fileprivate func blocks(from source: BlockSource) -> [StayDates] {
    filter { $0.cause == .block(source) }.map(\.dates)
  }
}
