import StaybnbCore

/// The trip's price.
extension BookingModel {
  /// The price of the trip. In a catalogue it is the service's quote. Until that has come, and
  /// without a catalogue, it is worked out from the listing.
  public var quote: Quote { serviceQuote ?? choice.estimate(by: pricing).quote }

  /// The only price at which the trip can be booked.
  var serviceQuote: Quote? { quotes?.quote(for: choice.trip) }

  /// What the screens show: the service's last price, which stays until the next has come.
  package var price: PriceBreakdown {
    guard let latest = quotes?.latest else { return choice.estimate(by: pricing) }
    return PriceBreakdown(quote: latest.quote, checkIn: latest.trip.checkIn)
  }

  /// Whether ``price`` is of an earlier trip, or could not be checked.
  package var isPriceStale: Bool {
    priceFailure != nil || (quotes?.latest).map { $0.trip != choice.trip } ?? false
  }

  /// Why the trip has no price. ``refresh(withListing:)`` asks again.
  package var priceFailure: String? {
    quotes?.failure.map { "\(GuestText.priceFailed) \(Wording.sentence($0))" }
  }

  /// A warning where the price is not for dates, and dates would change it.
  package var priceNote: String? {
    dates == nil && listing.rates?.variesByDate == true ? GuestText.pricesVary : nil
  }
}
