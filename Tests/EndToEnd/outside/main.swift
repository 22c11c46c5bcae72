import Foundation
import MapClustering
import StaybnbCore

let stay = try Listing(
  id: Listing.ID(UUID()), title: "Boathouse", pricePerNight: 120, guests: 2, amenities: [],
  latitude: 38.7, longitude: -9.1)
let service: any StayService = OwnService(stay: stay)
let today = try await service.overview().today
let dates = try StayDates(checkIn: today.adding(days: 1), checkOut: today.adding(days: 3))
let request = try BookingRequest(
  listing: stay.id, dates: dates, guests: 2, name: "Ana", email: "ana@example.com",
  expectedTotal: 240)
let markers = try await service.markers(matching: StayFilter(), in: .world, at: ZoomLevel(3))
let booking = try await service.book(request, key: "first")
let isFree = try await service.availability(of: stay.id).allows(dates)
let cancelled = try await service.cancel(booking.token)
print(markers.map(\.lowestPrice), booking.quote.total, isFree, cancelled.status)
