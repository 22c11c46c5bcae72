extension Pricing {
  /// What a stay costs at its base price, for adults. Throws where the listing does not take that
  /// many guests or nights.
  public func quote(for listing: Listing, nights: Int, guests: Int) throws(StayError) -> Quote {
    try quote(for: listing, nights: nights, from: nil, party: Party(guests: guests))
  }

  /// What a trip costs: each night at its own price, or without `checkIn` at the base price. Throws
  /// where the listing does not take the party, that many nights or an arrival on that day.
  public func quote(for listing: Listing, nights: Int, from checkIn: Day?, party: Party)
    throws(StayError) -> Quote
  {
    try listing.check(party)
    try listing.arrivalRule(on: checkIn).check(nights: nights, nightsField: "nights")
    let dates = checkIn.flatMap { StayDates(from: $0, nights: nights) }
    guard checkIn == nil || dates?.nights == nights else {
      throw .invalid("checkIn", mustBe: "early enough for the stay to end by \(Day.last)")
    }
    return quote(for: listing, nights: nights, on: dates, party: party)
  }

  /// What the nearest stay that the listing accepts costs: 5 nights for 2 unless told otherwise.
  public func quote(for listing: Listing, nearNights nights: Int?, guests: Int?) -> Quote {
    quote(for: listing, on: NearestTrip(at: listing, nights: nights, guests: guests))
  }

  package func quote(for listing: Listing, on trip: NearestTrip) -> Quote {
    quote(
      for: listing, nights: trip.dates?.nights ?? trip.nights, on: trip.dates, party: trip.party)
  }

  /// It checks none of the stay's rules.
  package func quote(for listing: Listing, nights: Int, on dates: StayDates?, party: Party) -> Quote
  {
    let pricer = TripPricer(pricing: self, dates: dates)
    let (base, tariff) = (listing.pricePerNight, Tariff(of: listing))
    let nightPrices = pricer.nightPrices(base: base, tariff: tariff)
    let labels = ChargeLabels(
      currency: currency, nights: nights, pets: party.pets, taxes: listing.rates?.taxes ?? [],
      prices: dates == nil ? [MinorUnit(of: currency).nightPrice(base)] : nightPrices)
    var items: [Quote.Item] = []
    tariff.bytes.withUnsafeBytes { bytes in
      pricer.charges(base: base, tariff: bytes, nights: nights, party: party) { charge, units in
        guard units != 0 else { return }
        let (code, label) = labels.describe(charge)
        items.append(Quote.Item(code: code, label: label, signedUnits: units))
      }
    }
    return Quote(
      nights: nights, party: party, currency: currency, items: items, nightPrices: nightPrices)
  }
}
