/// An sRGB colour. Every component runs from 0 to 1.
package struct SceneColor: Hashable, Sendable {
  package var red: Double
  package var green: Double
  package var blue: Double
  package var opacity = 1.0
}

extension SceneColor: ExpressibleByIntegerLiteral {
  /// An opaque colour written as `0xRRGGBB`.
  package init(integerLiteral rgb: UInt32) {
    self.init(
      red: Double(rgb >> 16 & 255) / 255, green: Double(rgb >> 8 & 255) / 255,
      blue: Double(rgb & 255) / 255)
  }
}

extension SceneColor {
  static let white: SceneColor = 0xFFFFFF
  static let cream: SceneColor = 0xFFF6E6
  static let ink: SceneColor = 0x262A45
  static let timber: SceneColor = 0xB9784A
  static let darkTimber: SceneColor = 0x6B4230
  static let terracotta: SceneColor = 0xCF6847
  static let lamplight: SceneColor = 0xFFE6A3
  static let amber: SceneColor = 0xFFB454

  /// Reads `#RRGGBB` or `#RGB`, with or without the sign. Anything else gives nil.
  init?(hex: String) {
    var digits = Array(hex.hasPrefix("#") ? hex.dropFirst() : hex[...])
    if digits.count == 3 { digits = digits.flatMap { [$0, $0] } }
    guard digits.count == 6, digits.allSatisfy(\.isHexDigit),
      let rgb = UInt32(String(digits), radix: 16)
    else { return nil }
    self.init(integerLiteral: rgb)
  }

  /// `#rrggbb`, without the opacity.
  package var hex: String {
    let rgb = [red, green, blue].reduce(1) { $0 << 8 | Int(($1 * 255).rounded()) }
    return "#" + String(rgb, radix: 16).dropFirst()
  }

  func mixed(_ other: SceneColor, _ share: Double) -> SceneColor {
    SceneColor(
      red: red + (other.red - red) * share, green: green + (other.green - green) * share,
      blue: blue + (other.blue - blue) * share, opacity: opacity)
  }

  func faded(_ opacity: Double) -> SceneColor {
    SceneColor(red: red, green: green, blue: blue, opacity: opacity)
  }

  func lighter(_ share: Double) -> SceneColor { mixed(.cream, share) }

  func darker(_ share: Double) -> SceneColor { mixed(.ink, share) }

  /// The same hue at a middling lightness and saturation, so that neon, black or white still paint
  /// a good door.
  var tamed: SceneColor {
    let high = max(red, green, blue)
    let low = min(red, green, blue)
    let middle = (high + low) / 2
    let lightness = min(max(middle, 0.4), 0.62)
    let gain = high - low > 0.55 ? 0.55 / (high - low) : 1
    return SceneColor(
      red: lightness + (red - middle) * gain, green: lightness + (green - middle) * gain,
      blue: lightness + (blue - middle) * gain)
  }
}
