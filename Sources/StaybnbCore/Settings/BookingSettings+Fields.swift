import Foundation

/// Each setting as text: as a host types it, and as the database keeps it.
extension BookingSettings {
  package enum Field: String, CaseIterable, Sendable {
    case siteUrl, mailFrom, notify, bookingMode, confirmEmail, answerHours, prepayPercent
    case balanceDays, paymentInstructions, paymentDays, cancellation, terms, arrivalMailDays
    case eraseAfter
  }

  package static let expectedSiteURL = "the site's address, such as https://stays.example.com"

  /// The address of a site without its last slash, or nil where the text is not one.
  package static func siteURL(_ text: String) -> String? {
    guard let url = URLComponents(string: text), ["http", "https"].contains(url.scheme),
      url.host?.isEmpty == false, url.user == nil, url.query == nil, url.fragment == nil,
      let address = url.url?.absoluteString, address.utf8.count <= 200
    else { return nil }
    return address.hasSuffix("/") ? String(address.dropLast()) : address
  }

  /// Nil for a setting that is unset.
  package func text(of field: Field) -> String? { Self.rule(for: field).read(self) }

  /// Sets a field, or with `none` unsets it. Returns the fault where the text is refused.
  package mutating func set(_ field: Field, to text: String) -> StayError.Fault? {
    let rule = Self.rule(for: field)
    return rule.write(&self, text) ? nil : StayError.Fault(field.rawValue, mustBe: rule.expectation)
  }

  private static func rule(for field: Field) -> Rule {
    switch field {
    case .siteUrl: Rule(optional: \.siteURL, expectedSiteURL, parse: siteURL)
    case .mailFrom: .email(\.mailFrom)
    case .notify: .email(\.notify)
    case .bookingMode: Rule(\.mode, "instant or request", parse: Mode.init) { $0.rawValue }
    case .confirmEmail:
      Rule(
        \.confirmsEmail, "on or off", parse: { ["on": true, "off": false][$0] },
        text: { $0 ? "on" : "off" })
    case .answerHours: .number(\.answerHours, in: 1...336)
    case .prepayPercent: .number(\.prepayPercent, in: 0...100)
    case .balanceDays: .number(\.balanceDays, in: 0...365)
    case .paymentInstructions: .text(\.paymentInstructions, atMost: 2000)
    case .paymentDays: .number(\.paymentDays, in: 0...30)
    case .cancellation:
      Rule(optional: \.cancellation, CancellationPolicy.expectedText) { CancellationPolicy($0) }
    case .terms: .text(\.terms, atMost: 20_000)
    case .arrivalMailDays: .number(\.arrivalMailDays, in: 0...30)
    case .eraseAfter:
      Rule(optional: \.eraseAfter, "a number of days from 1 to 3650") {
        Int($0).flatMap { 1...3650 ~= $0 ? $0 : nil }
      }
    }
  }
}

private struct Rule {
  let expectation: String
  let read: (BookingSettings) -> String?
  /// Returns whether the text was taken.
  let write: (inout BookingSettings, String) -> Bool

  init<Value>(
    _ path: WritableKeyPath<BookingSettings, Value>, _ expectation: String,
    parse: @escaping (String) -> Value?, text: @escaping (Value) -> String?
  ) {
    self.expectation = expectation
    read = { text($0[keyPath: path]) }
    write = { settings, text in
      guard let value = parse(text) else { return false }
      settings[keyPath: path] = value
      return true
    }
  }

  init<Value: CustomStringConvertible>(
    optional path: WritableKeyPath<BookingSettings, Value?>, _ expectation: String,
    parse: @escaping (String) -> Value?
  ) {
    self.init(
      path, "\(expectation), or none",
      parse: { $0 == "none" ? .some(nil) : parse($0).map { .some($0) } }, text: { $0?.description })
  }

  static func number(_ path: WritableKeyPath<BookingSettings, Int>, in range: ClosedRange<Int>)
    -> Rule
  {
    Rule(
      path, "a whole number from \(range.lowerBound) to \(range.upperBound)",
      parse: { Int($0).flatMap { range ~= $0 ? $0 : nil } }, text: { String($0) })
  }

  static func email(_ path: WritableKeyPath<BookingSettings, String?>) -> Rule {
    Rule(optional: path, "one email address with no name, such as stays@example.com") {
      try? BookingRequest.checked(email: $0)
    }
  }

  static func text(_ path: WritableKeyPath<BookingSettings, String?>, atMost length: Int) -> Rule {
    Rule(optional: path, "plain text of 1 to \(Wording.count(length, "character"))") {
      $0.plainText(atMost: length).flatMap { $0.isEmpty ? nil : $0 }
    }
  }
}
