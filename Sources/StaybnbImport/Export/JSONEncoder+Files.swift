import Foundation

extension JSONEncoder {
  /// An encoder that writes the same value the same way every time, with slashes left readable.
  package static var forFiles: JSONEncoder {
    let encoder = JSONEncoder()
    encoder.outputFormatting = [.sortedKeys, .withoutEscapingSlashes]
    return encoder
  }
}
