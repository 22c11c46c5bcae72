import StaybnbCore
import StaybnbDatabase

/// A host's view of bookings.
extension HostService {
  /// The bookings of one stay or of all, by check-in. With `upcomingOnly`, those that are cancelled
  /// or over are left out.
  package func bookings(of stay: Listing.ID?, upcomingOnly: Bool) throws -> [Booking] {
    var bookings: [Booking] = []
    try database.read { transaction in
      let today = try transaction.today(by: clock)
      try Page.forEachItem(
        fetch: { try transaction.bookings(of: stay, after: $0, limit: 500) },
        visit: {
          if !upcomingOnly || TripGroup(of: $0, today: today) == .upcoming { bookings.append($0) }
        })
    }
    return bookings.sorted { $0.dates.checkIn < $1.dates.checkIn }
  }

  package func booking(reference: String) throws -> Booking {
    try database.read { try $0.existingBooking(reference: reference) }
  }

  /// Cancels a booking, even one that has begun, and frees its nights.
  package func cancel(reference: String) throws -> Cancellation {
    try database.write { try $0.cancel(.byHost(reference: reference), at: clock) }
  }
}
