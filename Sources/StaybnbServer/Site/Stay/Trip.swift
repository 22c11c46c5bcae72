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
    let asked = try StayDates(parameters)
    let nights = try parameters.integer("nights", in: 1...Int(Int32.max)) ?? asked?.nights
    let guests = try parameters.integer("guests", in: 1...Int(Int32.max))
    let near = pricing.quote(for: listing, nearNights: nights, guests: guests)
    self.listing = listing
    isAdjusted = nights ?? near.nights != near.nights || guests ?? near.guests != near.guests
    picker = try DatePicker(
      availability: availability,
      dates: asked.flatMap { StayDates(from: $0.checkIn, nights: near.nights) },
      nights: near.nights, parameters: parameters)
    quote = pricing.quote(for: listing, nearNights: picker.nights, guests: guests)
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
