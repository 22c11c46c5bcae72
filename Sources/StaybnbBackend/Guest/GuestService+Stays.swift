import StaybnbCore
import StaybnbDatabase

/// Looking at one stay.
extension GuestService {
  package func listing(_ id: Listing.ID) throws -> Listing {
    try database.read { try $0.withReviews([$0.existingListing(id)])[0] }
  }

  package func listingWithoutReviews(_ id: Listing.ID) throws -> Listing {
    try database.read { try $0.existingListing(id) }
  }

  /// What a stay costs. `nights` and `guests` default to those of a usual trip there.
  package func quote(for id: Listing.ID, nights: Int?, guests: Int?) throws -> Quote {
    let listing = try listingWithoutReviews(id)
    let usual = NearestTrip(at: listing, guests: nil)
    return try pricing.quote(
      for: listing, nights: nights ?? usual.nights, guests: guests ?? usual.guests)
  }

  package func availability(of id: Listing.ID) throws -> Availability {
    try database.read {
      try Availability(
        today: today, nightRange: $0.existingListing(id).nightRange,
        taken: $0.holds(of: id).map(\.dates))
    }
  }

  package func photo(_ name: PhotoName) throws -> [UInt8] {
    guard let bytes = try database.read({ try $0.photo(name) }) else {
      throw StayError(.notFound, "There is no such photo")
    }
    return bytes
  }

  /// The iCalendar feed at a stay's secret address, without what is over.
  ///
  /// Blocks that came from feeds are passed on only to a `reader`, which is named by its own feed
  /// and never gets that back: two sites that repeat each other would never free a night.
  package func publishedCalendar(at token: SecretToken, for reader: String?) throws -> [UInt8] {
    let today = today
    return try database.read { transaction in
      guard let stay = try transaction.stay(withCalendarToken: token) else {
        throw StayError(.notFound, "There is no such calendar")
      }
      let holds = try transaction.holds(of: stay).filter { hold in
        guard hold.dates.checkOut >= today else { return false }
        guard case .block(.feed(let name)) = hold.cause else { return true }
        return reader != nil && reader != name
      }
      return ICalendar.feed(of: stay, holds: holds, stamp: clock.now)
    }
  }
}
