import Foundation
import StaybnbCore

/// Listings as CSV, with a column for each field. Lists, the host and the rates are JSON in one cell.
enum ListingTable {
  /// Newer fields follow the currency, so that every released column keeps its position.
  private static let columns =
    ListingField.allCases.prefix { $0 != .rates }.map(TableField.listing) + [.currency]
    + ListingField.allCases.drop { $0 != .rates }.map(TableField.listing)

  static let opening = CSVText.header(columns.map(\.name))

  static func row(for listing: Listing, in currency: Currency, encoder: JSONEncoder) throws
    -> String
  {
    CSVText.line(
      try columns.map { column in
        guard case .listing(let field) = column else { return currency.code }
        return try cell(field, of: listing, encoder: encoder) ?? ""
      })
  }

  private static func cell(_ field: ListingField, of listing: Listing, encoder: JSONEncoder) throws
    -> String?
  {
    switch field.kind {
    case .text(let property): property.get(listing).map(CSVText.cell)
    case .count(let property, _): property.get(listing)?.description
    case .measure(let property, _): property.get(listing)?.description
    case .money(let property, _): property.get(listing).map { CSVText.unmistakable($0.description) }
    case .custom: try customCell(field, of: listing, encoder: encoder)
    }
  }

  private static func customCell(_ field: ListingField, of listing: Listing, encoder: JSONEncoder)
    throws -> String?
  {
    func json(_ value: some Encodable) throws -> String {
      CSVText.cell(String(utf8: try encoder.encode(value)))
    }
    func list(_ items: [some Encodable]) throws -> String? { items.isEmpty ? nil : try json(items) }
    return switch field {
    case .id: listing.id.description
    case .amenities: try json(listing.amenities.sorted())
    case .category: listing.category.map { CSVText.cell($0.rawValue) }
    case .photos: try list(listing.photos)
    case .photoColors: try list(listing.photoColors)
    case .host: try listing.host.map(json)
    case .reviews: try list(listing.reviews)
    case .guestsAssumed: listing.guestsAssumed ? "true" : nil
    case .rates: try listing.rates.map(json)
    case .photoCaptions: listing.photoCaptions.isEmpty ? nil : try json(listing.photoCaptions)
    case .isUnlisted: listing.isUnlisted ? "true" : nil
    default: nil
    }
  }
}
