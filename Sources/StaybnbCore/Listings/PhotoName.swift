/// The file name of a photo that the catalogue keeps: a hash of its bytes, and its kind.
package struct PhotoName: Hashable, Sendable, CustomStringConvertible {
  /// The kinds of image that are kept, by extension. None of them can hold a script.
  package enum Kind: String, Sendable {
    case jpeg = "jpg"
    case png, webp, gif, avif

    package var mediaType: String { "image/" + (self == .jpeg ? "jpeg" : rawValue) }
  }

  /// The folder that holds photos, on the site and beside an exported catalogue.
  package static let folder = "photos"
  package static let addressPrefix = "/\(folder)/"
  /// The longer sides, in pixels, at which a photo is served.
  package static let sides = [400, 800, 1280, largestSide]
  package static let largestSide = 2048
  private static let hashBytes = 16

  package let kind: Kind
  package let description: String

  package init(hash: [UInt8], kind: Kind) {
    let digits = hash.prefix(Self.hashBytes).map(\.hexDigits)
    self.kind = kind
    description = digits.joined() + "." + kind.rawValue
  }

  /// Reads the path at which a photo is served, or returns nil.
  package init?(address: String) {
    guard address.hasPrefix(Self.addressPrefix) else { return nil }
    let name = address.dropFirst(Self.addressPrefix.count)
    let digits = name.prefix { "0123456789abcdef".contains($0) }
    let rest = name.dropFirst(digits.count)
    guard digits.count == 2 * Self.hashBytes, rest.first == ".",
      let kind = Kind(rawValue: String(rest.dropFirst()))
    else { return nil }
    self.kind = kind
    description = String(name)
  }

  /// The path at which the photo is served.
  package var address: String { Self.addressPrefix + description }

  /// The path of the smallest copy whose longer side has at least this many pixels.
  package func address(covering pixels: Int) -> String {
    "\(address)?size=\(Self.side(covering: pixels))"
  }

  package static func side(covering pixels: Int) -> Int {
    sides.first { $0 >= pixels } ?? largestSide
  }
}
