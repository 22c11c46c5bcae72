import StaybnbCore

/// What every page needs besides its own subject.
struct PageContext {
  let catalog: CatalogOverview
  let files: StaticFiles
  let tiles: MapTiles
  /// The scheme and host that the browser used, for addresses that must be absolute.
  let origin: String

  var currency: Currency { catalog.pricing.currency }

  /// Leaflet's stylesheet and script, for the head of a page with a map.
  var leaflet: HTML { Leaflet.tags(files: files) }

  /// The attributes from which a map's element learns its tiles.
  var mapAttributes: HTML {
    guard let template = tiles.template else { return "" }
    let credit: HTML? = tiles.attribution.map { #" data-attribution="\#($0)""# }
    return #"data-tiles="\#(template)"\#(credit)"#
  }
}
