extension LocalStayService {
  /// What a stay's secret calendar address tells other sites, leaving out what is over.
  ///
  /// Blocks that came from feeds are passed on only to a `reader`, which is named by its own feed
  /// and never gets that back: two sites that repeat each other would never free a night.
  package func publishedHolds(at token: SecretToken, for reader: String?) throws -> (
    stay: Listing.ID, holds: [Hold]
  ) {
    let today = today
    return try store.readCalendars { calendars in
      guard let stay = try calendars.stay(withCalendarToken: token) else {
        throw StayError(.notFound, "There is no such calendar")
      }
      let holds = try calendars.holds(of: stay).filter { hold in
        guard hold.dates.checkOut >= today else { return false }
        guard case .block(.feed(let name)) = hold.cause else { return true }
        return reader != nil && reader != name
      }
      return (stay, holds)
    }
  }
}
