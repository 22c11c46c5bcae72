/// Where a booking stands in its guest's list of trips.
package enum TripGroup: String, CaseIterable, Sendable {
  case upcoming, past, cancelled

  /// A trip is past once its guest has left.
  package init(of booking: Booking, today: Day) {
    let hasLeft = booking.dates.checkOut < today
    self = booking.status == .cancelled ? .cancelled : hasLeft ? .past : .upcoming
  }

  package var title: String {
    switch self {
    case .upcoming: "Upcoming"
    case .past: "Past"
    case .cancelled: "Cancelled"
    }
  }

  /// Those of `bookings` that belong here: the next trip first, and of the others the latest first.
  package func members(of bookings: some Sequence<Booking>, today: Day) -> [Booking] {
    let members = bookings.filter { TripGroup(of: $0, today: today) == self }.sorted {
      ($0.dates.checkIn, $0.reference) < ($1.dates.checkIn, $1.reference)
    }
    return self == .upcoming ? members : members.reversed()
  }
}
