import StaybnbCore

/// The filters for price and amenities. A script draws the histogram and keeps the count.
struct FilterDialog {
  let catalog: CatalogOverview
  let query: SearchQuery

  var html: HTML {
    """
    <dialog class="dialog filters" id="filters" aria-labelledby="filters-title">
      <form action="\(Route.explore)">
        \(HTML.hiddenFields(query.parameters, except: ["minPrice", "maxPrice", "amenity"]))
        <div class="dialog-header">
          <h2 id="filters-title">Filters</h2>
          <button class="icon-button" type="button" commandfor="filters" command="close"
            aria-label="Close">\(Icon.close)</button>
        </div>
        <div class="dialog-body">
          \(prices)
          \(HTML.when(!amenities.isEmpty, amenityGroup))
        </div>
        <div class="dialog-footer">
          <button class="button is-quiet needs-script" type="button" data-clear>Clear all</button>
          <button class="button is-primary" type="submit" aria-live="polite">Show stays</button>
        </div>
      </form>
    </dialog>
    """
  }

  private var prices: HTML {
    """
    <fieldset class="price-range">
      <legend>Price range</legend>
      <p class="filters-hint">For one night, before fees</p>
      <div class="price-bars needs-script"></div>
      <div class="price-slider needs-script">
        <input type="range" data-handle="low" aria-label="Lowest price" value="0" disabled>
        <input type="range" data-handle="high" aria-label="Highest price" value="100" disabled>
      </div>
      <div class="price-fields">
        \(priceField("Minimum", name: "minPrice", value: query.filter.minPrice, placeholder: "0"))
        \(priceField("Maximum", name: "maxPrice", value: query.filter.maxPrice, placeholder: "Any"))
      </div>
    </fieldset>
    """
  }

  private func priceField(_ title: String, name: String, value: Amount?, placeholder: String)
    -> HTML
  {
    """
    <label class="field">
      <span>\(title)</span>
      <span>\(catalog.pricing.currency.prefix)<input type="number" inputmode="decimal" name="\(name)"
        value="\(value)" min="0" max="9999999999" step="any" placeholder="\(placeholder)"></span>
    </label>
    """
  }

  /// A link may ask for an amenity that no stay has; the guest must be able to let it go.
  private var amenities: [Amenity] { query.filter.amenities.union(catalog.amenities).sorted() }

  private var amenityGroup: HTML {
    let chips = amenities.map { amenity -> HTML in
      let checked = HTML.when(query.filter.amenities.contains(amenity), " checked")
      return """
        <label class="chip">
          <input type="checkbox" name="amenity" value="\(amenity.id)"\(checked)>\(amenity.title)
        </label>
        """
    }
    return """
      <fieldset><legend>Amenities</legend><div class="filters-amenities">\(chips)</div></fieldset>
      """
  }
}
