import StaybnbCore

/// The nights and party that a page prices: the nearest to those asked for that the stay takes.
struct Trip {
  let listing: Listing
  /// For exactly the picker's dates, where it has any.
  let quote: Quote
  let picker: DatePicker
  /// Whether the stay's limits ruled out the nights or the party that were asked for.
  private let isAdjusted: Bool
  private let pricing: Pricing

  /// Reads the party, `nights`, `checkIn`, `checkOut` and what the picker reads. Given `nights`,
  /// check-out follows it.
  init(_ listing: Listing, parameters: Parameters, pricing: Pricing, availability: Availability)
    throws(StayError)
  {
    let linked = try StayDates(parameters)
    let nights = try parameters.nights() ?? linked?.nights
    let guests = try parameters.countingAdults().integer("guests", in: 1...Int(Int32.max))
    let (children, pets) = try (parameters.count("children") ?? 0, parameters.count("pets") ?? 0)
    let asked = linked.flatMap { StayDates(from: $0.checkIn, nights: nights ?? $0.nights) }
    func nearestTrip(on dates: StayDates?, nights: Int?) -> NearestTrip {
      NearestTrip(
        at: listing, dates: dates, nights: nights, guests: guests, children: children, pets: pets)
    }

    var nearest = nearestTrip(on: asked, nights: nights)
    if let dates = nearest.dates, !availability.allows(dates) {
      // The picker will drop the dates, so their season has no say in the length of stay.
      nearest = nearestTrip(on: nil, nights: nights)
    }
    self.listing = listing
    self.pricing = pricing
    isAdjusted = nearest.isAdjusted
    picker = try DatePicker(
      availability: availability, dates: nearest.dates ?? asked, nights: nearest.nights,
      parameters: parameters)
    quote = pricing.quote(
      for: listing, on: nearestTrip(on: picker.calendar.dates, nights: picker.nights))
  }

  /// Always nights that can be booked.
  var dates: StayDates? { picker.calendar.dates }

  /// What a booking would be made under.
  var terms: BookingTerms { picker.calendar.availability.terms }

  /// Whether it is the trip that the stay's page prices where the address asks for none.
  var isUsual: Bool {
    let usual = NearestTrip(at: listing, guests: nil)
    return dates == nil && quote.nights == usual.nights && quote.party == usual.party
  }

  /// The query that asks for this trip.
  var parameters: Parameters {
    quote.party.parameters + (dates?.parameters ?? ["nights": quote.nights])
  }

  /// How it differs from the trip that was asked for, or nil where it does not.
  var difference: String? {
    let adjustment = GuestText.tripAdjusted(nights: quote.nights, party: quote.party)
    let notes = [picker.lapse, isAdjusted ? adjustment : nil].compactMap { $0 }
    return notes.isEmpty ? nil : notes.joined(separator: " ")
  }

  /// Where the dates that were asked for cannot be had, the nearest that can, for the same party.
  var alternatives: [(dates: StayDates, quote: Quote)] {
    guard let lapsed = picker.lapsedDates else { return [] }
    let party = quote.party
    return picker.calendar.availability.nearestDates(to: lapsed).map { dates in
      let trip = NearestTrip(
        at: listing, dates: dates, guests: party.guests, children: party.children, pets: party.pets)
      return (dates, pricing.quote(for: listing, on: trip))
    }
  }

  /// The limits on the length of stay: the season's, where it has its own, else the listing's.
  var lengthText: String? {
    guard let checkIn = dates?.checkIn else { return listing.stayLengthText }
    let range = picker.calendar.availability.arrivalRule(on: checkIn).nightRange
    return range == listing.nightRange
      ? listing.stayLengthText : GuestText.shortestStay(from: checkIn, nights: range.lowerBound)
  }
}
