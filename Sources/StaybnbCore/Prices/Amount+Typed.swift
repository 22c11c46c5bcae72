import Foundation

extension Amount {
  package static func expectedText(decimals: Int) -> String {
    decimals == 0 ? "a whole number such as 1250" : "a number such as 1250 or 99.50"
  }

  /// Reads what a host typed, with a decimal point or comma. It takes at most `decimals` of them,
  /// so that 1.250 and 1,250 are refused and not misread.
  package init?(typed text: String, decimals: Int) {
    let plain = text.trimmingCharacters(in: .whitespaces).replacingOccurrences(of: ",", with: ".")
    guard plain.drop(while: { $0 != "." }).dropFirst().count <= decimals else { return nil }
    self.init(plain)
  }
}
