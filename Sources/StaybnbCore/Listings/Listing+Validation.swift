import Foundation

extension Listing {
  /// Whether a page may show the address as an image: one on the web, or one that we serve.
  package static func isPhotoAddress(_ url: URL) -> Bool {
    guard let scheme = url.scheme?.lowercased() else {
      return url.absoluteString.hasPrefix(PhotoName.addressPrefix)
    }
    return (scheme == "https" || scheme == "http") && url.host?.isEmpty == false
  }

  /// Throws one error that lists every faulty field. Call it after changing fields.
  package func validate() throws(StayError) {
    var faults: [StayError.Fault] = []
    for field in Self.checkedFields {
      if let expectation = isInRange(field) ? brokenRule(of: field) : field.expectation {
        faults.append(StayError.Fault(field.name, mustBe: expectation))
      }
    }
    if !reviews.allSatisfy({ $0.rating.map(Self.ratings.contains) ?? true }) {
      faults.append(StayError.Fault("reviews.rating", mustBe: ListingField.rating.expectation))
    }
    try StayError.check(faults + (rates?.faults ?? []))
  }

  /// No text but the title has a rule.
  private static let checkedFields = ListingField.allCases.filter { field in
    if case .text = field.kind { field == .title } else { true }
  }

  private func isInRange(_ field: ListingField) -> Bool {
    switch field.kind {
    case .text, .custom: true
    case .count(let property, let range): property.get(self).map(range.contains) ?? true
    case .measure(let property, let range): property.get(self).map(range.contains) ?? true
    case .money(let property, let range): property.get(self).map(range.contains) ?? true
    }
  }

  /// What the field must be, where it breaks a rule that no range can state.
  private func brokenRule(of field: ListingField) -> String? {
    let lines = "single lines that are not empty"
    return switch field {
    case .title where title.isBlank: "given"
    case .pricePerNight where pricePerNight == 0: "above zero"
    case .amenities where !amenities.allSatisfy(Self.isOneLine): lines
    case .photoColors where !photoColors.allSatisfy(Self.isOneLine): lines
    case .photos where !photos.allSatisfy(Self.isPhotoAddress): "http or https addresses"
    case .maxNights where hasMaxNightsBelowMinNights: "at least minNights"
    default: nil
    }
  }

  package var hasMaxNightsBelowMinNights: Bool {
    guard let minNights, let maxNights else { return false }
    return maxNights < minNights
  }

  private static func isOneLine(_ text: String) -> Bool {
    !text.isEmpty && !text.utf8.contains(UInt8(ascii: "\n"))
  }
}
