import Foundation
import StaybnbCore

/// Listings as CSV, with a column for each field. Lists and the host are JSON in one cell.
enum ListingTable {
  static let opening = CSVText.header(ListingField.allCases.map(\.rawValue) + ["currency"])

  static func row(for listing: Listing, in currency: Currency, encoder: JSONEncoder) throws
    -> String
  {
    CSVText.line(
      try ListingField.allCases.map { try cell($0, of: listing, encoder: encoder) ?? "" } + [
        currency.code
      ])
  }

  /// Three decimals get a fourth, so that they cannot be taken for thousands.
  private static func amount(_ amount: Amount) -> String {
    amount.description + (amount.fractionDigits.count == 3 ? "0" : "")
  }

  private static func cell(_ field: ListingField, of listing: Listing, encoder: JSONEncoder) throws
    -> String?
  {
    func json(_ value: some Encodable) throws -> String {
      CSVText.cell(String(utf8: try encoder.encode(value)))
    }
    func list(_ items: [some Encodable]) throws -> String? { items.isEmpty ? nil : try json(items) }
    return switch field {
    case .id: listing.id.description
    case .title: CSVText.cell(listing.title)
    case .pricePerNight: amount(listing.pricePerNight)
    case .guests: listing.guests.description
    case .amenities: try json(listing.amenities.sorted())
    case .latitude: listing.latitude.description
    case .longitude: listing.longitude.description
    case .location: listing.location.map(CSVText.cell)
    case .category: listing.category.map { CSVText.cell($0.rawValue) }
    case .rating: listing.rating?.description
    case .reviewCount: listing.reviewCount?.description
    case .photos: try list(listing.photos)
    case .photoColors: try list(listing.photoColors)
    case .description: listing.description.map(CSVText.cell)
    case .host: try listing.host.map(json)
    case .bedrooms: listing.bedrooms?.description
    case .beds: listing.beds?.description
    case .bathrooms: listing.bathrooms?.description
    case .reviews: try list(listing.reviews)
    case .cleaningFee: listing.cleaningFee.map(amount)
    case .includedGuests: listing.includedGuests?.description
    case .extraGuestFee: listing.extraGuestFee.map(amount)
    case .minNights: listing.minNights?.description
    case .maxNights: listing.maxNights?.description
    case .license: listing.license.map(CSVText.cell)
    case .guestsAssumed: listing.guestsAssumed ? "true" : nil
    }
  }
}
