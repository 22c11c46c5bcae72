import StaybnbCore

/// The filters for price, bedrooms and amenities. A script keeps the count.
struct FilterDialog {
  /// The choice of bedrooms stops here, however many the largest stay has.
  private static let mostBedroomsOffered = 6

  let catalog: CatalogOverview
  let query: SearchQuery

  var html: HTML {
    let prices = PriceFilter(currency: catalog.pricing.currency, filter: query.filter)
    return """
      <dialog class="dialog filters" id="filters" aria-labelledby="filters-title">
        <form action="\(Route.explore)">
          \(HTML.hiddenFields(query.parameters, except: Set(prices.names + ["bedrooms", "amenity"])))
          <div class="dialog-header">
            <h2 id="filters-title">Filters</h2>
            \(HTML.closeButton(of: "filters"))
          </div>
          <div class="dialog-body">\(prices.html)\(bedrooms)\(amenities)</div>
          <div class="dialog-footer">
            <button class="button is-quiet needs-script" type="button" data-clear>Clear all</button>
            <button class="button is-primary" type="submit" aria-live="polite">Show stays</button>
          </div>
        </form>
      </dialog>
      """
  }

  /// A link may ask for more than any stay has; the guest must be able to let it go.
  private var bedrooms: HTML {
    let chosen = query.filter.bedrooms ?? 0
    let counts = Set(0...min(catalog.mostBedrooms, Self.mostBedroomsOffered)).union([chosen])
    let chips = counts.sorted().map { count in
      Self.chip(
        count == 0 ? "Any" : "\(count)+", type: "radio", name: "bedrooms",
        value: count == 0 ? "" : String(count), isChecked: count == chosen)
    }
    return .when(counts.count > 1, Self.group("Bedrooms", chips))
  }

  /// Those of the catalogue, and any other that a link asks for.
  private var amenities: HTML {
    let chosen = query.filter.amenities
    let chips = chosen.union(catalog.amenities).sorted().map {
      Self.chip(
        $0.title, type: "checkbox", name: "amenity", value: $0.id, isChecked: chosen.contains($0))
    }
    return .when(!chips.isEmpty, Self.group("Amenities", chips))
  }

  private static func group(_ title: String, _ chips: [HTML]) -> HTML {
    #"<fieldset><legend>\#(title)</legend><div class="filters-chips">\#(chips)</div></fieldset>"#
  }

  private static func chip(
    _ title: String, type: String, name: String, value: String, isChecked: Bool
  ) -> HTML {
    """
    <label class="chip">
      <input type="\(type)" name="\(name)" value="\(value)"\(HTML.when(isChecked, " checked"))>\(title)
    </label>
    """
  }
}
