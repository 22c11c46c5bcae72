import Foundation
import StaybnbCore

/// Markup that is safe by default: an interpolated string is escaped, and other `HTML` nests.
///
/// Escaping does not make a URL or a script safe. Quote every attribute, take addresses from a
/// ``Route`` or a ``Link``, and interpolate nothing into a script or a style.
struct HTML: Sendable, ExpressibleByStringInterpolation, StringInterpolationProtocol {
  private(set) var bytes: [UInt8] = []

  init(literalCapacity: Int, interpolationCount: Int) {
    bytes.reserveCapacity(literalCapacity + interpolationCount * 16)
  }

  init(stringLiteral markup: StaticString) {
    appendLiteral(markup)
  }

  init(stringInterpolation: HTML) {
    self = stringInterpolation
  }

  /// The markup, for a JSON reply to carry.
  var text: String { String(decoding: bytes, as: UTF8.self) }

  /// `markup` where `condition` holds, and otherwise nothing.
  static func when(_ condition: Bool, _ markup: @autoclosure () -> HTML) -> HTML {
    condition ? markup() : ""
  }

  mutating func appendLiteral(_ markup: StaticString) {
    markup.withUTF8Buffer { bytes += $0 }
  }

  mutating func appendInterpolation(_ text: (some StringProtocol)?) {
    guard let text else { return }
    for byte in text.utf8 {
      switch byte {
      case UInt8(ascii: "&"): appendLiteral("&amp;")
      case UInt8(ascii: "<"): appendLiteral("&lt;")
      case UInt8(ascii: ">"): appendLiteral("&gt;")
      case UInt8(ascii: "\""): appendLiteral("&quot;")
      case UInt8(ascii: "'"): appendLiteral("&#39;")
      case 0: appendLiteral("\u{FFFD}")
      default: bytes.append(byte)
      }
    }
  }

  mutating func appendInterpolation(_ value: (some HTMLText)?) {
    appendInterpolation(value?.description)
  }

  /// JSON for a `script` element of data. No `<` is left in it, so nothing can end the element.
  mutating func appendInterpolation(scriptData value: some Encodable) {
    let encoder = JSONEncoder()
    encoder.outputFormatting = [.sortedKeys, .withoutEscapingSlashes]
    for byte in (try? encoder.encode(value)) ?? Data() {
      if byte == UInt8(ascii: "<") { appendLiteral(#"\u003c"#) } else { bytes.append(byte) }
    }
  }

  mutating func appendInterpolation(_ markup: HTML?) { bytes += markup?.bytes ?? [] }

  mutating func appendInterpolation(_ parts: [HTML]) {
    for part in parts { bytes += part.bytes }
  }
}

/// A value whose description may stand in a page, escaped.
protocol HTMLText: CustomStringConvertible {}

extension Int: HTMLText {}
extension Double: HTMLText {}
extension Bool: HTMLText {}
extension Amount: HTMLText {}
extension Day: HTMLText {}
extension Listing.ID: HTMLText {}
extension Route: HTMLText {}
extension Link: HTMLText {}
extension ConsoleRoute: HTMLText {}
