/// The tiles that browsers draw over the built-in base map.
package struct MapTiles: Sendable, Equatable, CustomStringConvertible {
  package static let openStreetMap = MapTiles(
    template: "https://tile.openstreetmap.org/{z}/{x}/{y}.png")

  /// An address with `{z}`, `{x}` and `{y}` in it, or nil for no tiles.
  let template: String?
  /// The credit that the tiles' provider asks for, as plain text.
  package var attribution: String?

  private init(template: String?) {
    self.template = template
  }

  /// Reads `none` or a template, or returns nil.
  package init?(_ text: String) {
    let isTemplate =
      ["https://", "http://"].contains(where: text.hasPrefix)
      && ["{z}", "{x}", "y}"].allSatisfy { text.contains($0) }
    guard isTemplate || text == "none" else { return nil }
    self.init(template: isTemplate ? text : nil)
  }

  package var description: String { template ?? "none" }
}
