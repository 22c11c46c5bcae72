import Foundation
import StaybnbCore

/// What a page is about, in schema.org's terms, as JSON-LD.
struct StructuredData {
  private typealias Object = [String: (any Encodable)?]

  private let object: Object

  /// The site, for its front page.
  init(siteIn context: PageContext) {
    let (settings, home) = (context.settings, context.absolute("/"))
    let owner: Object = [
      "@type": "Organization", "name": settings.name, "url": home,
      "logo": settings.appearance.logo.map { context.absolute($0.address) },
    ]
    object = [
      "@type": "WebSite", "name": settings.name, "url": home,
      "description": settings.appearance.introduction, "publisher": Members(owner),
    ]
  }

  /// It says only what the stay's page does, and so has no street address.
  init(stay: Listing, context: PageContext) {
    let amenities = stay.amenities.sorted().map {
      Members(["@type": "LocationFeatureSpecification", "name": $0, "value": true])
    }
    let rooms: Object = [
      "@type": "Accommodation", "numberOfBedrooms": stay.bedrooms,
      "numberOfBathroomsTotal": stay.bathrooms, "petsAllowed": stay.petRange.upperBound > 0,
      "occupancy": stay.guestsAssumed
        ? nil : Members(["@type": "QuantitativeValue", "value": stay.guests]),
      "amenityFeature": amenities.isEmpty ? nil : amenities,
    ]
    let rating: Object = [
      "@type": "AggregateRating", "ratingValue": stay.rating, "reviewCount": stay.reviewCount,
      "bestRating": 5, "worstRating": 0,
    ]
    let isRated = stay.rating != nil && stay.reviewCount ?? 0 > 0
    let photos = stay.photos.prefix(20).map { context.absolute($0.absoluteString) }
    object = [
      "@type": "VacationRental", "identifier": stay.id.description, "name": stay.title,
      "url": context.absolute(PagePath.stay(stay.id)), "description": stay.description,
      "image": photos.isEmpty ? nil : photos, "address": stay.location, "latitude": stay.latitude,
      "longitude": stay.longitude, "containsPlace": Members(rooms),
      "priceRange": "\(context.currency.format(stay.pricePerNight)) a night before fees",
      "aggregateRating": isRated ? Members(rating) : nil,
    ]
  }

  var tag: HTML {
    let whole = Members(object.merging(["@context": "https://schema.org"]) { $1 })
    return #"<script type="application/ld+json">\#(scriptData: whole)</script>"#
  }

  /// An object without its nils.
  private struct Members: Encodable {
    private struct Key: CodingKey {
      let stringValue: String
      var intValue: Int? { nil }

      init(stringValue: String) { self.stringValue = stringValue }
      init?(intValue: Int) { nil }
    }

    let object: Object

    init(_ object: Object) {
      self.object = object
    }

    func encode(to encoder: any Encoder) throws {
      var members = encoder.container(keyedBy: Key.self)
      for case (let name, let value?) in object {
        try members.encode(value, forKey: Key(stringValue: name))
      }
    }
  }
}
