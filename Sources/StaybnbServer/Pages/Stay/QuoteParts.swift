import StaybnbCore

/// The pieces of a stay's page that change with the trip. Encoded, it is what replaces them.
struct QuoteParts {
  enum Part: String, CaseIterable {
    case price, trip, dates, breakdown, notice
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
    case .dates: "\(trip.dates?.longText)"
    case .breakdown: breakdown
    case .notice: .when(trip.isAdjusted, notice)
    }
  }

  private var quote: Quote { trip.quote }

  private var price: HTML {
    """
    <p class="reserve-total"><strong>\(quote.totalText)</strong> <span>\(quote.coverageText)</span></p>
    <p class="stay-note">\(trip.listing.nightlyText(in: quote.currency)) before fees</p>
    """
  }

  private var summary: HTML {
    let dates = trip.dates?.shortText
    return """
      <span><small>\(dates == nil ? "Length of stay" : "Dates")</small> \(dates ?? trip.nightsText)</span>
      <span><small>Guests</small> \(trip.guestsText)</span>
      """
  }

  private var breakdown: HTML {
    let lines = quote.lines.map { line -> HTML in
      "<div><dt>\(line.label)</dt><dd>\(quote.currency.format(line.amount))</dd></div>"
    }
    return """
      <dl class="breakdown">\(lines)
        <div><dt>\(quote.totalLabel)</dt><dd>\(quote.totalText)</dd></div>
      </dl>
      """
  }

  private var notice: HTML {
    """
    <p class="stay-notice">This stay can’t take the trip that you asked for. Prices are for the \
    nearest that it can: \(trip.nightsText) for \(trip.guestsText).</p>
    """
  }
}

extension QuoteParts: Encodable {
  private enum CodingKeys: String, CodingKey {
    case address, parts
  }

  func encode(to encoder: any Encoder) throws {
    let parts = Part.allCases.map { ($0.rawValue, content(of: $0).text) }
    var fields = encoder.container(keyedBy: CodingKeys.self)
    try fields.encode(Dictionary(uniqueKeysWithValues: parts), forKey: .parts)
    try fields.encode(
      Route.stay(trip.listing.id).with(trip.parameters).description, forKey: .address)
  }
}
