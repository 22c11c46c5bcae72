/// What makes the site the host's own.
package struct Appearance: Hashable, Sendable {
  package enum Field: String, CaseIterable, Sendable {
    case logo, accent, introduction, privacy
  }

  package private(set) var logo: PhotoName?
  /// Nil for Staybnb's own.
  package private(set) var accent: AccentColor?
  /// A few sentences for the front page, as plain text.
  package private(set) var introduction: String?
  /// The privacy page, as plain text.
  package private(set) var privacy: String?

  package init() {}

  /// Nil for a setting that is unset.
  package func text(of field: Field) -> String? {
    switch field {
    case .logo: logo?.address
    case .accent: accent?.description
    case .introduction: introduction
    case .privacy: privacy
    }
  }

  /// Sets a field, or with no text unsets it. Returns the fault where the text is refused.
  package mutating func set(_ field: Field, to text: String) -> StayError.Fault? {
    func take<Value>(_ value: Value?, _ expectation: String, into stored: inout Value?)
      -> StayError.Fault?
    {
      stored = text.isBlank ? nil : value
      return value == nil && !text.isBlank ? .init(field.rawValue, mustBe: expectation) : nil
    }
    func prose(atMost length: Int, into stored: inout String?) -> StayError.Fault? {
      let expectation = "plain text of at most \(Wording.count(length, "character"))"
      return take(text.plainText(atMost: length), expectation, into: &stored)
    }
    switch field {
    case .logo: return take(PhotoName(address: text), "a photo’s address", into: &logo)
    case .accent: return take(AccentColor(text), "a colour such as #0b7a75", into: &accent)
    case .introduction: return prose(atMost: 600, into: &introduction)
    case .privacy: return prose(atMost: 20_000, into: &privacy)
    }
  }
}
