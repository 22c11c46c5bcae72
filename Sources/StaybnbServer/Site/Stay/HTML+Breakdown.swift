import StaybnbCore

/// A price and its terms in detail, on a stay's page and on a booking's.
extension HTML {
  /// Every charge and discount, and the total.
  static func breakdown(of quote: Quote) -> HTML {
    let items = quote.items.map { item -> HTML in
      """
      <div\(when(item.isDeduction, #" class="is-deduction""#))>\
      <dt>\(item.label)</dt><dd>\(item.amountText(in: quote.currency))</dd></div>
      """
    }
    return """
      <dl class="breakdown">\(items)
        <div><dt>\(quote.totalLabel)</dt><dd>\(quote.totalText)</dd></div>
      </dl>
      """
  }

  /// The host's own terms, folded away.
  static func terms(_ text: String) -> HTML {
    """
    <details class="night-prices host-terms">
      <summary>\(GuestText.termsTitle)\(Icon.chevronDown)</summary><p dir="auto">\(text)</p>
    </details>
    """
  }

  /// The nights one by one, folded away. Nothing where the quote has no prices by night.
  static func nightPrices(of quote: Quote, from checkIn: Day) -> HTML {
    let rows = quote.nightRows(from: checkIn).map {
      "<li><span>\($0.night)</span> <span>\($0.price)</span></li>" as HTML
    }
    return when(
      !rows.isEmpty,
      """
      <details class="night-prices">
        <summary>Price of each night\(Icon.chevronDown)</summary><ol>\(rows)</ol>
      </details>
      """)
  }
}
