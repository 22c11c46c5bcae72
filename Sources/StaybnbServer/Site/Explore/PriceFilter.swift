import StaybnbCore

/// The range of prices: of the cards' totals where the search has dates, else of one night. A script
/// draws the histogram, and switches the kind when dates come or go.
struct PriceFilter {
  /// One end of one kind of range.
  private struct Limit {
    let name: String
    let title: String
    let value: Amount?
  }

  let currency: Currency
  let filter: StayFilter

  /// The parameters that it has fields for.
  var names: [String] { (nightly + total).map(\.name) }

  private var isTotal: Bool { filter.dates != nil }

  private var nightly: [Limit] {
    [
      Limit(name: "minPrice", title: "Usual nightly price from", value: filter.minPrice),
      Limit(name: "maxPrice", title: "Usual nightly price up to", value: filter.maxPrice),
    ]
  }

  private var total: [Limit] {
    [
      Limit(name: "minTotal", title: "Total from", value: filter.minTotal),
      Limit(name: "maxTotal", title: "Total up to", value: filter.maxTotal),
    ]
  }

  var html: HTML {
    let (own, other) = isTotal ? (total, nightly) : (nightly, total)
    let chips =
      own.map { chip($0, isActive: false) } + other.map { chip($0, isActive: $0.value != nil) }
    return """
      <fieldset class="price-range">
        <legend>Price range</legend>
        <p class="filters-hint">\(isTotal ? GuestText.totalRangeHint : GuestText.nightlyRangeHint)</p>
        <div class="price-bars needs-script"></div>
        <div class="price-slider needs-script">
          <input type="range" data-handle="low" aria-label="Lowest price" value="0" disabled>
          <input type="range" data-handle="high" aria-label="Highest price" value="100" disabled>
        </div>
        <div class="price-fields">
          \(field("Minimum", for: own[0], end: "low", placeholder: "0"))
          \(field("Maximum", for: own[1], end: "high", placeholder: "Any"))
        </div>
        <div class="price-others">
          <p class="filters-hint">\(GuestText.otherRangeHint)</p>
          <div class="filters-chips">\(chips)</div>
        </div>
      </fieldset>
      """
  }

  private func field(_ title: String, for limit: Limit, end: String, placeholder: String) -> HTML {
    """
    <label class="field">
      <span>\(title)</span>
      <span>\(currency.prefix)<input type="number" inputmode="decimal" name="\(limit.name)"
        data-end="\(end)" value="\(limit.value)" min="0" max="9999999999" step="any"
        placeholder="\(placeholder)"></span>
    </label>
    """
  }

  /// A link may have a limit of the other kind. It holds until the guest unticks it.
  private func chip(_ limit: Limit, isActive: Bool) -> HTML {
    """
    <label class="chip"\(HTML.when(!isActive, " hidden"))>
      <input type="checkbox" name="\(limit.name)" value="\(limit.value)"\(HTML.when(isActive, " checked"))>
      <span>\(limit.title) \(currency.prefix)<span data-amount>\(limit.value)</span></span>
    </label>
    """
  }
}
