import StaybnbCore

/// The nights and guests that a page prices: the nearest to those asked for that the stay takes.
struct Trip {
  let listing: Listing
  let quote: Quote
  let picker: DatePicker
  /// Whether the stay's limits ruled out what was asked for.
  let isAdjusted: Bool

  /// Reads `guests`, `nights`, `checkIn`, `checkOut` and what the picker reads. Given `nights`,
  /// check-out follows it.
  init(_ listing: Listing, parameters: Parameters, pricing: Pricing, availability: Availability)
    throws(StayError)
  {
    let nearest = try NearestTrip(
      at: listing, dates: StayDates(parameters),
      nights: parameters.integer("nights", in: 1...Int(Int32.max)),
      guests: parameters.integer("guests", in: 1...Int(Int32.max)))
    self.listing = listing
    isAdjusted = nearest.isAdjusted
    picker = try DatePicker(
      availability: availability, dates: nearest.dates, nights: nearest.nights,
      parameters: parameters)
    quote = pricing.quote(
      for: listing,
      on: NearestTrip(
        at: listing, dates: picker.calendar.dates, nights: picker.nights,
        guests: nearest.party.guests))
  }

  /// Always nights that can be booked.
  var dates: StayDates? { picker.calendar.dates }

  /// The query that asks for this trip.
  var parameters: Parameters {
    ["guests": quote.guests] + (dates?.parameters ?? ["nights": quote.nights])
  }

  var nightsText: String { Wording.count(quote.nights, "night") }
  var guestsText: String { Wording.count(quote.guests, "guest") }
}
