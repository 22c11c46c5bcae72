import Foundation

/// A text encoding that the system's iconv can convert to UTF-8.
package struct TextEncoding: Equatable, Sendable {
  package static let expectedText = "an encoding that 'iconv -l' lists, such as windows-1250"

  static let windows1252 = TextEncoding(known: "Windows-1252")
  static let utf16BigEndian = TextEncoding(known: "UTF-16BE")
  static let utf16LittleEndian = TextEncoding(known: "UTF-16LE")

  let name: String

  /// Nil where iconv does not know the name.
  package init?(_ name: String) {
    // To iconv, no name means the locale's, and a slash starts options that drop characters.
    guard name.first?.isLetter == true || name.first?.isNumber == true, !name.contains("/")
    else { return nil }
    self.name = name
    guard let converter = openConverter() else { return nil }
    iconv_close(converter)
  }

  private init(known name: String) {
    self.name = name
  }

  /// The caller closes it.
  func openConverter() -> iconv_t? {
    let converter = iconv_open("UTF-8", name)
    return converter == iconv_t(bitPattern: -1) ? nil : converter
  }
}
