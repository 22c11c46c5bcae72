import StaybnbCore

/// The pieces of a stay's page that change with the trip. Encoded, it is what replaces them.
struct QuoteParts {
  enum Part: String, CaseIterable {
    case price, trip, length, breakdown, nights, notice, alternatives, terms, offer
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
    case .length: "<p>\(trip.dates?.shortText)</p><p>\(trip.lengthText)</p>"
    case .breakdown: .breakdown(of: quote)
    case .nights: nights
    case .notice: notice
    case .alternatives: alternatives
    case .terms: terms
    case .offer: offer
    }
  }

  private var quote: Quote { trip.quote }

  /// Whether the quote is at the base price, which dates may change.
  private var isEstimate: Bool { trip.dates == nil && trip.listing.rates?.variesByDate == true }

  private var price: HTML {
    let nightly = quote.priceBeforeFeesText(base: trip.listing.pricePerNight)
    return """
      <p class="reserve-total"><strong>\(quote.totalText)</strong> <span>\(quote.coverageText)</span></p>
      <p class="stay-note">\(isEstimate ? GuestText.pricesVaryBriefly : nightly)</p>
      """
  }

  private var summary: HTML {
    let (dates, length) = (trip.dates?.shortText, Wording.count(quote.nights, "night"))
    return """
      <span><small>\(dates == nil ? "Length of stay" : "Dates")</small> \(dates ?? length)</span>
      <span><small>Guests</small> \(quote.party.text)</span>
      """
  }

  /// The nights one by one or, without dates, a warning where dates would change the price.
  private var nights: HTML {
    if let dates = trip.dates { return .nightPrices(of: quote, from: dates.checkIn) }
    return .when(
      isEstimate,
      #"<p class="notice prices-vary">\#(GuestText.pricesVary)</p>"#)
  }

  private var alternatives: HTML {
    let offers = trip.alternatives.map { dates, quote in
      let link = Route.stay(trip.listing.id).with(quote.party.parameters + dates.parameters)
      return (link, "\(dates.shortText) · \(quote.totalText)")
    }
    return DateOffers(lead: GuestText.nearestFreeDates, offers: offers).html
  }

  private var today: Day { trip.picker.calendar.availability.today }

  /// What the guest agrees to by confirming.
  private var terms: HTML {
    let rows = GuestText.conditions(
      of: trip.terms, quote: quote, checkIn: trip.dates?.checkIn, today: today
    ).map { "<div><dt>\($0)</dt><dd>\($1)</dd></div>" as HTML }
    return """
      \(HTML.when(!rows.isEmpty, #"<dl class="sheet-terms">\#(rows)</dl>"#))\
      \(trip.terms.text.map(HTML.terms))
      """
  }

  /// The words of the confirm button, which carry the very trip, total and terms that are on show.
  private var offer: HTML {
    guard let dates = trip.dates else { return "Choose your dates" }
    let title = GuestText.confirmTitle(
      terms: trip.terms, quote: quote, checkIn: dates.checkIn, today: today)
    return """
      <span data-check-in="\(dates.checkIn)"
        data-check-out="\(dates.checkOut)" data-guests="\(quote.guests)"
        data-children="\(quote.party.children)" data-pets="\(quote.party.pets)" data-total="\(quote.total)"
        data-terms="\(trip.terms.version)"
        data-summary="\(dates.shortText), \(quote.totalText)">\(title ?? "Confirm booking") · \(quote.totalText)</span>
      """
  }

  private var notice: HTML {
    trip.difference.map { #"<div class="notice stay-notice"><p>\#($0)</p>\#(alternatives)</div>"# }
      ?? ""
  }
}

extension QuoteParts: Encodable {
  private enum CodingKeys: String, CodingKey {
    case address, parts, picker, nights, party
  }

  func encode(to encoder: any Encoder) throws {
    let parts = Part.allCases.map { ($0.rawValue, content(of: $0).text) }
    var fields = encoder.container(keyedBy: CodingKeys.self)
    try fields.encode(Dictionary(uniqueKeysWithValues: parts), forKey: .parts)
    try fields.encode(trip.picker, forKey: .picker)
    let range = trip.picker.calendar.nightRange
    try fields.encode(
      ["value": quote.nights, "min": range.lowerBound, "max": range.upperBound], forKey: .nights)
    try fields.encode(quote.party.stepperValues, forKey: .party)
    try fields.encode(
      Route.stay(trip.listing.id).with(trip.parameters).description, forKey: .address)
  }
}
