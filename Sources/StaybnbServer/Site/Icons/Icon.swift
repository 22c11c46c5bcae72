/// A line drawing on a 24-point grid, in the colour of the text around it.
///
/// It is decoration: the words beside it, or its button's label, say what it means.
struct Icon: Sendable {
  static let heart = Icon(
    "M12 20.5C6 16.5 3 13 3 9a4.8 4.8 0 0 1 9-2.3A4.8 4.8 0 0 1 21 9c0 4-3 7.5-9 11.5z")
  static let star = Icon(
    "M12 3l2.7 5.9 6.3.7-4.7 4.4 1.3 6.3-5.6-3.2-5.6 3.2 1.3-6.3L3 9.6l6.3-.7z")
  static let search = Icon("M4 10.5a6.5 6.5 0 1 0 13 0 6.5 6.5 0 1 0-13 0M15.5 15.5L20 20")
  static let close = Icon("M6 6l12 12M18 6L6 18")
  static let plus = Icon("M12 5v14M5 12h14")
  static let minus = Icon("M5 12h14")
  static let chevronLeft = Icon("M14.5 5.5L8 12l6.5 6.5")
  static let chevronRight = Icon("M9.5 5.5L16 12l-6.5 6.5")
  static let chevronDown = Icon("M6 9.5l6 6 6-6")
  static let sliders = Icon(
    "M3 7h10M18 7h3M3 17h3M11 17h10M13 7a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0"
      + "M6 17a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0")
  static let map = Icon("M3 6.5L9 4l6 2.5L21 4v13.5L15 20l-6-2.5L3 20zM9 4v13.5M15 6.5V20")
  static let list = Icon("M9 6h12M9 12h12M9 18h12M3.5 6h1M3.5 12h1M3.5 18h1")
  static let pin = Icon(
    "M12 21.5c-4.5-4-7-7.5-7-11.5a7 7 0 0 1 14 0c0 4-2.5 7.5-7 11.5z"
      + "M9.5 10a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0")
  static let compass = Icon("M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0M16 8l-2.2 5.8L8 16l2.2-5.8z")
  static let check = Icon("M5 12.5l4.5 4.5L19 7.5")
  static let suitcase = Icon("M3.5 7.5h17v12h-17zM9 7.5v-3h6v3M7.5 7.5v12M16.5 7.5v12")
  static let envelope = Icon("M3.5 6h17v12h-17zM3.5 7l8.5 6.5L20.5 7")
  static let clock = Icon("M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0M12 7v5l3.5 2")
  static let alert = Icon("M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0M12 7.5V13M12 16.3v.2")

  /// The `d` of an SVG path.
  let outline: String

  init(_ outline: String) {
    self.outline = outline
  }
}

extension HTML {
  mutating func appendInterpolation(_ icon: Icon) {
    appendLiteral(#"<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=""#)
    appendInterpolation(icon.outline)
    appendLiteral(#""/></svg>"#)
  }
}
