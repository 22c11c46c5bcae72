import HTTPServer
import StaybnbBackend
import StaybnbCore

/// A stay's page, and the fragments that its scripts ask for.
struct StayRoutes {
  let stays: GuestService
  let parameters: Parameters

  func page(_ id: Listing.ID, context: PageContext) throws -> Response {
    let trip = try trip(to: stays.listing(id))
    let reviews = try ReviewList(trip: trip, parameters: parameters)
    return .html(StayPage(context: context, trip: trip, reviews: reviews).html)
  }

  func quote(_ id: Listing.ID) throws -> Response {
    try .json(QuoteParts(trip: trip(to: stays.listingWithoutReviews(id))))
  }

  func reviews(_ id: Listing.ID) throws -> Response {
    try .json(ReviewList(trip: trip(to: stays.listing(id)), parameters: parameters))
  }

  private func trip(to listing: Listing) throws -> Trip {
    try Trip(
      listing, parameters: parameters, pricing: stays.pricing,
      availability: stays.availability(of: listing.id))
  }
}
