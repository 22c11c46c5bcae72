import StaybnbCore
import StaybnbDatabase

/// Looking at one stay.
extension GuestService {
  package func listing(_ id: Listing.ID) throws -> Listing {
    try database.read { try $0.withReviews([$0.listedStay(id)])[0] }
      .published(in: pricing.currency)
  }

  package func listingWithoutReviews(_ id: Listing.ID) throws -> Listing {
    try database.read { try $0.listedStay(id) }.published(in: pricing.currency)
  }

  package func quote(for id: Listing.ID, nights: Int, from checkIn: Day?, party: Party) throws
    -> Quote
  {
    let (listing, pricing) = try listingAndPricing(id)
    return try pricing.quote(for: listing, nights: nights, from: checkIn, party: party)
  }

  /// What a stay costs for a filter's dates and party. Without dates, `nights` says for how long.
  /// What is not said is as on a usual trip there.
  package func quote(for id: Listing.ID, matching filter: StayFilter, nights: Int?) throws -> Quote
  {
    let (listing, pricing) = try listingAndPricing(id)
    let usual = NearestTrip(at: listing, guests: nil)
    var party = filter.party
    if filter.guests == nil, filter.children == 0 { party.guests = usual.party.guests }
    return try pricing.quote(
      for: listing, nights: filter.dates?.nights ?? nights ?? usual.nights,
      from: filter.dates?.checkIn, party: party)
  }

  package func availability(of id: Listing.ID) throws -> Availability {
    try database.read { transaction in
      try transaction.availability(
        of: transaction.listedStay(id), in: view(transaction.settings()))
    }
  }

  /// Some of the stays, in an order that new ones join at the end.
  package func stayIDs(skipping offset: Int, limit: Int) throws -> [Listing.ID] {
    try database.read { try $0.listedStayIDs(skipping: offset, limit: limit) }
  }

  /// The iCalendar feed at a stay's secret address, without what is over. Nights that are held
  /// for an unconfirmed address are left out, or anyone could close them on other sites too.
  ///
  /// Blocks that came from feeds are passed on only to a `reader`, which is named by its own feed
  /// and never gets that back: two sites that repeat each other would never free a night.
  package func publishedCalendar(at token: SecretToken, for reader: String?) throws -> [UInt8] {
    let today = today
    return try database.read { transaction in
      guard let stay = try transaction.stay(withCalendarToken: token) else {
        throw StayError(.notFound, "There is no such calendar")
      }
      let holds = try transaction.holds(of: stay, except: .awaitingEmail).filter { hold in
        guard hold.dates.checkOut >= today else { return false }
        guard case .block(.feed(let name)) = hold.cause else { return true }
        return reader != nil && reader != name
      }
      return ICalendar.feed(of: stay, holds: holds, stamp: clock.now)
    }
  }

  /// Both as of one moment, so that the quote is the one that a booking would get.
  private func listingAndPricing(_ id: Listing.ID) throws -> (Listing, Pricing) {
    try database.read { try ($0.listedStay(id), $0.settings().pricing) }
  }
}
