import StaybnbCore

/// The pieces of a stay's page that change with the trip. Encoded, it is what replaces them.
struct QuoteParts {
  enum Part: String, CaseIterable {
    case price, trip, dates, breakdown, notice, offer
  }

  let trip: Trip

  /// The part, in the element through which a script finds it again.
  func slot(_ part: Part) -> HTML {
    #"<div data-quote="\#(part.rawValue)">\#(content(of: part))</div>"#
  }

  func content(of part: Part) -> HTML {
    switch part {
    case .price: price
    case .trip: summary
    case .dates: "\(trip.dates?.shortText)"
    case .breakdown: .breakdown(of: quote)
    case .notice: notice
    case .offer: offer
    }
  }

  private var quote: Quote { trip.quote }

  private var price: HTML {
    """
    <p class="reserve-total"><strong>\(quote.totalText)</strong> <span>\(quote.coverageText)</span></p>
    <p class="stay-note">\(quote.priceBeforeFeesText(base: trip.listing.pricePerNight))</p>
    """
  }

  private var summary: HTML {
    let dates = trip.dates?.shortText
    return """
      <span><small>\(dates == nil ? "Length of stay" : "Dates")</small> \(dates ?? trip.nightsText)</span>
      <span><small>Guests</small> \(trip.guestsText)</span>
      """
  }

  /// The words of the confirm button, which carry the very trip and total that they state.
  private var offer: HTML {
    guard let dates = trip.dates else { return "Choose your dates" }
    return """
      <span data-check-in="\(dates.checkIn)"
        data-check-out="\(dates.checkOut)" data-guests="\(quote.guests)" data-total="\(quote.total)"
        data-summary="\(dates.shortText), \(quote.totalText)">Confirm booking · \(quote.totalText)</span>
      """
  }

  private var notice: HTML {
    let adjustment = GuestText.tripAdjusted(nights: quote.nights, party: quote.party)
    let notes = [trip.picker.lapse, trip.isAdjusted ? adjustment : nil].compactMap { $0 }
    return .when(
      !notes.isEmpty, #"<p class="notice stay-notice">\#(notes.joined(separator: " "))</p>"#)
  }
}

extension QuoteParts: Encodable {
  private enum CodingKeys: String, CodingKey {
    case address, parts, picker, nights
  }

  func encode(to encoder: any Encoder) throws {
    let parts = Part.allCases.map { ($0.rawValue, content(of: $0).text) }
    var fields = encoder.container(keyedBy: CodingKeys.self)
    try fields.encode(Dictionary(uniqueKeysWithValues: parts), forKey: .parts)
    try fields.encode(trip.picker, forKey: .picker)
    let range = trip.picker.calendar.nightRange
    try fields.encode(
      ["value": quote.nights, "min": range.lowerBound, "max": range.upperBound], forKey: .nights)
    try fields.encode(
      Route.stay(trip.listing.id).with(trip.parameters).description, forKey: .address)
  }
}
