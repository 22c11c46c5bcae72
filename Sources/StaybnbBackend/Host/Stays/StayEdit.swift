import Foundation
import StaybnbCore

/// A stay's details as a host types them.
package struct StayEdit: Sendable {
  /// A blank clears its field, and a field that is left out stays as it is. Amenities are lines.
  package var texts: [ListingField: String]
  package var isUnlisted: Bool
  /// Nil follows the site's setting.
  package var mode: BookingSettings.Mode?

  package init(texts: [ListingField: String], isUnlisted: Bool, mode: BookingSettings.Mode? = nil) {
    self.texts = texts
    self.isUnlisted = isUnlisted
    self.mode = mode
  }

  /// What a form starts with.
  package static func text(of field: ListingField, in stay: Listing) -> String {
    if stay.isDraft, field == .latitude || field == .longitude { return "" }
    let text: String? =
      switch (field.kind, field) {
      case (.text(let property), _): property.get(stay)
      case (.count(let property, _), _): property.get(stay)?.description
      case (.money(let property, _), _): property.get(stay)?.description
      case (.measure(let property, _), _):
        property.get(stay).map { Int(exactly: $0)?.description ?? $0.description }
      case (_, .amenities): stay.amenities.sorted().joined(separator: "\n")
      case (_, .category): stay.category?.rawValue
      case (_, .host): stay.host?.name
      default: nil
      }
    return text ?? ""
  }

  /// Throws one error with a fault for each value that is refused. What was not changed is not
  /// read again, so an imported value that could not be typed does no harm.
  func applied(to old: Listing, isNew: Bool, in currency: Currency) throws -> Listing {
    var (stay, faults) = (old, [StayError.Fault]())
    let isUnpinned = [ListingField.latitude, .longitude].allSatisfy { texts[$0]?.isBlank == true }
    for field in ListingField.allCases {
      guard let typed = texts[field], !isUnpinned || (field != .latitude && field != .longitude),
        isNew || !typed.isSameTyping(as: Self.text(of: field, in: old))
      else { continue }
      guard let expectation = Self.set(field, to: typed, in: &stay, currency: currency) else {
        continue
      }
      faults.append(StayError.Fault(field.name, mustBe: expectation))
    }
    stay.isUnlisted = isUnlisted
    if isUnpinned {
      (stay.latitude, stay.longitude) = (0, 0)
      if !isUnlisted {
        faults.append(.init("latitude", mustBe: "set, on the map or by hand, for guests to see it"))
      }
    }
    if texts[.guests] != nil { stay.guestsAssumed = false }
    do {
      try stay.validate()
    } catch {
      faults += error.faults.filter { new in !faults.contains { $0.field == new.field } }
    }
    try StayError.check(faults)
    return stay
  }

  /// Returns what the text must be, where it is refused.
  private static func set(
    _ field: ListingField, to typed: String, in stay: inout Listing, currency: Currency
  ) -> String? {
    let most = field.mostCharacters
    let isList = field == .amenities
    guard let text = typed.plainText(atMost: isList ? most * field.mostItems : most),
      field.isProse || isList || text.isPlainLine
    else {
      return
        "\(field.isProse ? "plain text" : "one line") of at most \(Wording.count(most, "character"))"
    }
    func take<Value>(
      _ property: ListingField.Property<Value>, _ value: Value?, _ expectation: String
    )
      -> String?
    {
      if text.isEmpty, property.isRequired { return "given" }
      guard text.isEmpty || value != nil else { return expectation }
      property.set(&stay, text.isEmpty ? nil : value)
      return nil
    }
    switch (field.kind, field) {
    case (.text(let property), _): return take(property, text, field.expectation)
    case (.count(let property, _), _): return take(property, Int(text), field.expectation)
    case (.measure(let property, _), _):
      return take(property, Double(text.replacing(",", with: ".")), field.expectation)
    case (.money(let property, _), _):
      let amount = Amount(typed: text, decimals: currency.decimals)
      return take(property, amount, Amount.expectedText(decimals: currency.decimals))
    case (_, .amenities):
      let lines = text.split(separator: "\n").map { $0.trimmingCharacters(in: .whitespaces) }
      guard lines.count <= field.mostItems, lines.allSatisfy({ $0.unicodeScalars.count <= most })
      else { return "at most \(field.mostItems) lines of at most \(most) characters" }
      stay.amenities = Set(lines.filter { !$0.isEmpty })
    case (_, .category): stay.category = StayCategory(text)
    case (_, .host):
      if stay.host == nil { stay.host = Listing.Host(name: text) }
      stay.host?.name = text
      if text.isEmpty { stay.host = nil }
    default: break
    }
    return nil
  }
}

extension String {
  /// Browsers change the ends of lines.
  fileprivate func isSameTyping(as other: String) -> Bool {
    func lines(_ text: String) -> [Substring] {
      text.split(omittingEmptySubsequences: false, whereSeparator: \.isNewline)
    }
    return lines(self) == lines(other)
  }
}
