import Foundation
import MapClustering
import StaybnbCore

/// A service with one stay, made from public API alone. It forgets its bookings when it ends.
actor OwnService: StayService {
  private let stay: Listing
  private let index: ClusterIndex<Listing>
  private var bookings: [String: Booking] = [:]
  private var today: Day { Day(Date(), in: .current) }

  init(stay: Listing) {
    self.stay = stay
    index = ClusterIndex([stay]) {
      ClusterPoint(coordinate: $0.point, value: $0.pricePerNight.units)
    }
  }

  func overview() -> CatalogOverview {
    CatalogOverview(
      name: stay.title, today: today, pricing: .standard, count: 1, categories: [], amenities: [],
      mostGuests: stay.guests)
  }

  func search(_ query: SearchQuery, limit: Int, cursor: String?) -> SearchPage {
    let offer = Offer(listing: stay, quote: quote(nights: 1, guests: query.filter.guests ?? 1))
    return SearchPage(
      total: 1, frame: BoundingBox(enclosing: [stay.point]), offers: limit > 0 ? [offer] : [],
      next: nil)
  }

  func listing(_ id: Listing.ID) throws -> Listing {
    guard id == stay.id else { throw StayError(.notFound, "There is no such stay") }
    return stay
  }

  func markers(matching filter: StayFilter, in area: BoundingBox, at zoom: ZoomLevel)
    -> [StayMarker]
  {
    index.markers(in: area, at: zoom)
  }

  func marker(holding id: Listing.ID, matching filter: StayFilter, at zoom: ZoomLevel)
    -> StayMarker?
  {
    id == stay.id ? index.marker(containing: 0, at: zoom) : nil
  }

  func places(matching text: String, in area: BoundingBox?, limit: Int) -> [Place] {
    [Place(name: "Here", context: "", query: "", count: 1, coordinate: stay.point, bounds: .world)]
  }

  func prices(matching filter: StayFilter) -> PriceHistogram {
    PriceHistogram(step: stay.pricePerNight, counts: [0, 1])
  }

  func availability(of id: Listing.ID) -> Availability {
    let taken = bookings.values.map(\.dates)
    return Availability(today: today, nightRange: stay.nightRange, taken: taken)
  }

  func book(_ request: BookingRequest, key: String) throws -> Booking {
    if let earlier = bookings[key] { return earlier }
    guard availability(of: stay.id).allows(request.dates) else {
      throw StayError(.datesTaken, "Those dates are taken")
    }
    let booking = Booking(
      token: SecretToken(), reference: key, status: .confirmed, listing: stay.id,
      title: stay.title, location: stay.location, dates: request.dates, name: request.name,
      email: request.email, quote: quote(nights: request.dates.nights, guests: request.guests),
      bookedOn: today)
    bookings[key] = booking
    return booking
  }

  func booking(_ token: SecretToken) throws -> Booking {
    guard let booking = bookings.values.first(where: { $0.token == token }) else {
      throw StayError(.notFound, "There is no such booking")
    }
    return booking
  }

  func cancel(_ token: SecretToken) throws -> Booking {
    var booking = try booking(token)
    bookings[booking.reference] = nil
    booking.status = .cancelled
    return booking
  }

  private func quote(nights: Int, guests: Int) -> Quote {
    let rent = Amount(units: stay.pricePerNight.units * Int64(nights))
    let line = Quote.Line(kind: .nights, label: "Rent", amount: rent)
    return Quote(nights: nights, guests: guests, currency: .usd, lines: [line])
  }
}
