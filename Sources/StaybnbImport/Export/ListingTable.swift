import Foundation
import StaybnbCore

/// Listings as CSV, with a column for each field. Lists and the host are JSON in one cell.
enum ListingTable {
  /// The header, after the byte order mark by which Excel knows UTF-8.
  static let opening = "\u{FEFF}" + line(ListingField.allCases.map(\.rawValue))

  static func row(for listing: Listing, encoder: JSONEncoder) throws -> String {
    line(try ListingField.allCases.map { try cell($0, of: listing, encoder: encoder) ?? "" })
  }

  private static func line(_ cells: [String]) -> String {
    cells.joined(separator: ",") + "\r\n"
  }

  private static func cell(_ field: ListingField, of listing: Listing, encoder: JSONEncoder) throws
    -> String?
  {
    func json(_ value: some Encodable) throws -> String {
      text(String(utf8: try encoder.encode(value)))
    }
    func list(_ items: [some Encodable]) throws -> String? { items.isEmpty ? nil : try json(items) }
    return switch field {
    case .id: listing.id.description
    case .title: text(listing.title)
    case .pricePerNight: listing.pricePerNight.description
    case .guests: listing.guests.description
    case .amenities: try json(listing.amenities.sorted())
    case .latitude: listing.latitude.description
    case .longitude: listing.longitude.description
    case .location: listing.location.map(text)
    case .category: listing.category.map { text($0.rawValue) }
    case .rating: listing.rating?.description
    case .reviewCount: listing.reviewCount?.description
    case .photos: try list(listing.photos)
    case .photoColors: try list(listing.photoColors)
    case .description: listing.description.map(text)
    case .host: try listing.host.map(json)
    case .bedrooms: listing.bedrooms?.description
    case .beds: listing.beds?.description
    case .bathrooms: listing.bathrooms?.description
    case .reviews: try list(listing.reviews)
    case .cleaningFee: listing.cleaningFee?.description
    case .includedGuests: listing.includedGuests?.description
    case .extraGuestFee: listing.extraGuestFee?.description
    case .minNights: listing.minNights?.description
    case .maxNights: listing.maxNights?.description
    case .license: listing.license.map(text)
    case .guestsAssumed: listing.guestsAssumed ? "true" : nil
    }
  }

  /// A quoted cell. An apostrophe goes before what a spreadsheet would run as a formula, and
  /// before an apostrophe, so that taking one away always gives the text back.
  private static func text(_ value: String) -> String {
    var cell: [UInt8] = [.quote]
    if let first = value.utf8.first(where: { $0 != .space }), "=+-@\t\r\n'".utf8.contains(first) {
      cell.append(UInt8(ascii: "'"))
    }
    for byte in value.utf8 {
      if byte == .quote { cell.append(.quote) }
      cell.append(byte)
    }
    return String(utf8: cell + [.quote])
  }
}
