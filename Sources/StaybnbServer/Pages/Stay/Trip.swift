import StaybnbCore

/// The nights and guests that a page prices: the nearest to those asked for that the stay takes.
struct Trip {
  let listing: Listing
  let quote: Quote
  let dates: StayDates?
  /// Whether the stay's limits ruled out what was asked for.
  let isAdjusted: Bool

  /// Reads `guests`, `nights`, `checkIn` and `checkOut`. Given `nights`, check-out follows it.
  init(_ listing: Listing, parameters: Parameters, pricing: Pricing) throws(StayError) {
    let asked = try StayDates(parameters)
    let nights = try parameters.integer("nights", in: 1...Int(Int32.max)) ?? asked?.nights
    let guests = try parameters.integer("guests", in: 1...Int(Int32.max))
    self.listing = listing
    quote = pricing.quote(for: listing, nearNights: nights, guests: guests)
    isAdjusted = nights ?? quote.nights != quote.nights || guests ?? quote.guests != quote.guests
    if let checkIn = asked?.checkIn {
      dates = try StayDates(checkIn: checkIn, checkOut: checkIn.adding(days: quote.nights))
    } else {
      dates = nil
    }
  }

  /// The query that asks for this trip.
  var parameters: Parameters {
    ["guests": quote.guests] + (dates?.parameters ?? ["nights": quote.nights])
  }

  var nightsText: String { Wording.count(quote.nights, "night") }
  var guestsText: String { Wording.count(quote.guests, "guest") }
}
