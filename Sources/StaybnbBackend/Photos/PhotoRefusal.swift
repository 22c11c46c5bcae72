import StaybnbCore

/// Why a file is not taken as a photo. Its description follows "the photo is".
package enum PhotoRefusal: Error, CustomStringConvertible {
  case tooLarge, tooManyPixels, heic, notAnImage, damaged

  package static let megabyteLimit = 20
  package static let megapixelLimit = 120

  package var description: String {
    switch self {
    case .tooLarge: "over the limit of \(Self.megabyteLimit) MB"
    case .tooManyPixels: "over the limit of \(Self.megapixelLimit) megapixels"
    case .heic: "HEIC (export it as JPEG from Photos or Preview, or run heif-convert)"
    case .notAnImage: "not a JPEG, PNG, WebP, GIF or AVIF image"
    case .damaged: "damaged or not readable as an image"
    }
  }
}

extension PhotoResizing {
  /// Throws a ``PhotoRefusal`` where the header is unreadable, or promises too many pixels.
  package func checkPixels(of bytes: [UInt8]) throws {
    guard try pixelCount(of: bytes) <= PhotoRefusal.megapixelLimit * 1_000_000 else {
      throw PhotoRefusal.tooManyPixels
    }
  }
}
