import StaybnbCore

/// What every page needs besides its own subject.
struct PageContext {
  let catalog: CatalogOverview
  let settings: CatalogSettings
  let files: StaticFiles
  let tiles: MapTiles
  /// The scheme and host that the browser used, for addresses that must be absolute.
  let origin: String

  var currency: Currency { catalog.pricing.currency }

  /// The address by which others are to know the site.
  var site: String { settings.bookings.siteURL ?? origin }

  /// An address that may be relative to the site's root, made absolute.
  func absolute(_ address: String) -> String { address.hasPrefix("/") ? site + address : address }

  /// The host's logo, or else ours.
  var logo: HTML {
    guard let logo = settings.appearance.logo else {
      return #"<img class="logo" src="\#(files.route("logo.svg"))" alt="" width="36" height="36">"#
    }
    return #"<img class="logo is-own" src="\#(logo.address(covering: 400))" alt="" height="36">"#
  }

  /// What every page's head has: its icon, and its styles and modules by their names in `css/` and
  /// paths in `js/`.
  func head(stylesheets: [String], scripts: [String], hasMap: Bool) -> HTML {
    let icon = settings.appearance.logo?.address(covering: 0) ?? "\(files.route("logo.svg"))"
    let sheets =
      stylesheets.map { files.route("css/\($0).css") }
      + (settings.appearance.accent.map { [Route.theme($0)] } ?? [])
    return """
      <meta charset="utf-8">
      <meta name="viewport" content="width=device-width, initial-scale=1">
      \(ScriptData.tag)
      <link rel="icon" href="\(icon)">
      <script src="\(files.route("js/early-press.js"))"></script>
      \(HTML.when(hasMap, Leaflet.tags(files: files)))
      \(sheets.map { #"<link rel="stylesheet" href="\#($0)">"# as HTML })
      \(scripts.map { #"<script type="module" src="\#(files.route("js/\($0)"))"></script>"# as HTML })
      """
  }

  /// The attributes from which a map's element learns its tiles.
  var mapAttributes: HTML {
    guard let template = tiles.template else { return "" }
    let credit: HTML? = tiles.attribution.map { #" data-attribution="\#($0)""# }
    return #"data-tiles="\#(template)"\#(credit)"#
  }
}
