import HTTPServer
import StaybnbCore

extension Response {
  /// The stylesheet that replaces the accents of `base.css`.
  static func theme(_ color: AccentColor) -> Response {
    func rule(_ shades: AccentColor.Shades) -> String {
      """
      :root { --accent: \(shades.accent); --accent-strong: \(shades.strong); \
      --accent-wash: \(shades.wash); --on-accent: \(shades.text); }
      """
    }
    let css = "\(rule(color.light))\n@media (prefers-color-scheme: dark) { \(rule(color.dark)) }\n"
    var response = Response(type: "text/css; charset=utf-8", body: Array(css.utf8))
    response.headers["Cache-Control"] = "public, max-age=86400"
    return response
  }
}
