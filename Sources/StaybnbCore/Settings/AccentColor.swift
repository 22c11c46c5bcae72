import Foundation

/// A host's colour, and the shades of it in which text can be read.
package struct AccentColor: Hashable, Sendable, LosslessStringConvertible {
  /// The shades for a light or a dark page.
  package struct Shades: Sendable {
    package let accent: AccentColor
    package let strong: AccentColor
    /// A faint background.
    package let wash: AccentColor
    /// Text on the accent.
    package let text: AccentColor
  }

  package static let standard = AccentColor(0x0B, 0x7A, 0x75)
  private static let white = AccentColor(255, 255, 255)
  private static let black = AccentColor(0, 0, 0)
  /// A little over the 4.5 that WCAG asks of text.
  private static let leastContrast = 4.7

  private let channels: [Double]

  private init(_ channels: Double...) {
    self.channels = channels
  }

  /// Reads `#rrggbb`, or returns nil.
  package init?(_ text: String) {
    guard text.utf8.count == 7, text.hasPrefix("#"), text.dropFirst().allSatisfy(\.isHexDigit),
      let value = Int(text.dropFirst(), radix: 16)
    else { return nil }
    channels = [16, 8, 0].map { Double(value >> $0 & 255) }
  }

  package var description: String { "#" + channels.map { UInt8($0).hexDigits }.joined() }

  /// Darkened as far as a white page needs.
  package var light: Shades {
    let backgrounds = [Self.white.mixed(with: self, 0.1), AccentColor(0xF4, 0xF6, 0xF5)]
    let accent = moved(towards: .black, untilReadableOn: backgrounds)
    return Shades(
      accent: accent, strong: accent.mixed(with: .black, 0.2), wash: backgrounds[0], text: .white)
  }

  /// Lightened as far as a dark page needs.
  package var dark: Shades {
    let page = AccentColor(0x10, 0x17, 0x19)
    let backgrounds = [page.mixed(with: self, 0.16), AccentColor(0x1B, 0x25, 0x28)]
    let accent = moved(towards: .white, untilReadableOn: backgrounds)
    return Shades(
      accent: accent, strong: accent.mixed(with: .white, 0.25), wash: backgrounds[0], text: page)
  }

  /// WCAG's ratio, from 1 to 21.
  package func contrast(with other: AccentColor) -> Double {
    (max(luminance, other.luminance) + 0.05) / (min(luminance, other.luminance) + 0.05)
  }

  private var luminance: Double {
    zip(channels, [0.2126, 0.7152, 0.0722]).reduce(0) { sum, pair in
      let share = pair.0 / 255
      return sum + pair.1 * (share <= 0.04045 ? share / 12.92 : pow((share + 0.055) / 1.055, 2.4))
    }
  }

  private func mixed(with other: AccentColor, _ share: Double) -> AccentColor {
    let mixed = zip(channels, other.channels).map { ($0 + ($1 - $0) * share).rounded() }
    return AccentColor(mixed[0], mixed[1], mixed[2])
  }

  private func moved(towards end: AccentColor, untilReadableOn backgrounds: [AccentColor])
    -> AccentColor
  {
    (0..<50).lazy.map { mixed(with: end, Double($0) / 50) }.first { shade in
      backgrounds.allSatisfy { shade.contrast(with: $0) >= Self.leastContrast }
    } ?? end
  }
}
