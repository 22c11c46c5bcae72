import Foundation
import StaybnbCore

extension StayDates {
  /// Nights of a month in 2027, which lies ahead of ``TemporaryCatalog``'s clock.
  package static func of(month: Int, _ checkIn: Int, to checkOut: Int) throws -> StayDates {
    try StayDates(checkIn: .of(month: month, checkIn), checkOut: .of(month: month, checkOut))
  }
}

extension Day {
  /// A day of 2027.
  package static func of(month: Int, _ day: Int) -> Day {
    (Day(year: 2027, month: month, day: 1) ?? Day(number: 0)).adding(days: day - 1)
  }
}

extension BookingRequest {
  /// A request for a stay at its price under the standard fees, unless another total is given.
  package static func fixture(
    _ listing: Listing, _ dates: StayDates, guests: Int = 2, total: Amount? = nil
  ) throws -> BookingRequest {
    let quote = Pricing.standard.quote(
      for: listing, on: NearestTrip(at: listing, dates: dates, guests: guests))
    return try BookingRequest(
      listing: listing.id, dates: dates, guests: guests, name: "Test Guest",
      email: "guest@example.com", expectedTotal: total ?? quote.total)
  }
}
