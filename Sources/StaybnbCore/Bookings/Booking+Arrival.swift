extension Booking {
  /// What a guest needs on the day, as the host gives it now. Each part is plain text.
  public struct Arrival: Hashable, Sendable, Codable {
    /// The street address.
    public var address: String?
    /// When they may arrive: a time such as `15:00`, or the host's own words.
    public var checkInTime: String?
    /// When they must have left, in the same way.
    public var checkOutTime: String?
    /// How to find the door and get in.
    public var notes: String?
    /// What the host asks of guests.
    public var houseRules: String?
  }

  /// The booking with its stay's arrival details. Those may open the door, so a booking has them
  /// only while it is confirmed, up to and including the day of departure.
  package func withArrival(at stay: Listing?, today: Day) -> Booking {
    guard let stay, stage == .confirmed, today <= dates.checkOut else { return self }
    let details = Arrival(
      address: stay.address, checkInTime: stay.checkInTime, checkOutTime: stay.checkOutTime,
      notes: stay.arrivalNotes, houseRules: stay.houseRules)
    var booking = self
    booking.arrival = details == Arrival() ? nil : details
    return booking
  }

  /// Where a calendar's event takes place.
  package var place: String? { arrival?.address ?? location }
}
