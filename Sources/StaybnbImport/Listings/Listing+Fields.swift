import Foundation
import StaybnbCore

/// A listing's fields, each by its name.
extension Listing {
  /// The fields that say which home it is, as its price and its rating do not.
  static let traits: Set<ListingField> = [
    .title, .guests, .amenities, .location, .category, .photos, .description, .host, .bedrooms,
    .beds, .bathrooms, .license, .address, .arrivalNotes,
  ]

  /// Nil where the listing does not say. The id and the reviews count as that.
  func value(of field: ListingField) -> AnyHashable? {
    if field == .guests, guestsAssumed { return nil }
    switch field.kind {
    case .text(let property): return property.get(self)
    case .count(let property, _): return property.get(self)
    case .measure(let property, _): return property.get(self)
    case .money(let property, _): return property.get(self)
    case .custom: break
    }
    switch field {
    case .amenities: return amenities.isEmpty ? nil : amenities
    case .photos: return photos.isEmpty ? nil : photos
    case .photoColors: return photoColors.isEmpty ? nil : photoColors
    case .category: return category
    case .host: return host
    case .rates: return rates
    case .photoCaptions: return photoCaptions.isEmpty ? nil : photoCaptions
    default: return nil
    }
  }

  func fields(differingFrom other: Listing) -> Set<ListingField> {
    Set(ListingField.allCases.filter { value(of: $0) != other.value(of: $0) })
  }

  /// Does nothing to a field that every listing has.
  mutating func clear(_ field: ListingField) {
    switch (field.kind, field) {
    case (.text(let property), _): property.set(&self, nil)
    case (.count(let property, _), _): property.set(&self, nil)
    case (.measure(let property, _), _): property.set(&self, nil)
    case (.money(let property, _), _): property.set(&self, nil)
    case (_, .amenities): amenities = []
    case (_, .photos): photos = []
    case (_, .photoColors): photoColors = []
    case (_, .category): category = nil
    case (_, .host): host = nil
    case (_, .rates): rates = nil
    case (_, .photoCaptions): photoCaptions = [:]
    default: break
    }
  }
}
