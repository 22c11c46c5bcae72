// A guest's journey, written against the last release. It prints what it saw as JSON.

import Foundation
import MapClustering
import StaybnbClient
import StaybnbCore

struct Unexpected: Error {}

func require<Value>(_ value: Value?) throws -> Value {
  guard let value else { throw Unexpected() }
  return value
}

func refusal(_ call: () async throws -> Booking) async throws -> StayError {
  do {
    _ = try await call()
  } catch let error as StayError {
    return error
  }
  throw Unexpected()
}

let client = StaybnbClient(server: try require(URL(string: CommandLine.arguments[1])))
let dates = try StayDates(
  checkIn: require(Day(CommandLine.arguments[2])), checkOut: require(Day(CommandLine.arguments[3])))
let filter = StayFilter(guests: 2, dates: dates)
let query = SearchQuery(filter: filter, sort: .price)
var seen: [String: Any] = [:]

seen["stays"] = try await client.overview().count
let first = try await client.search(query, limit: 1, cursor: nil)
let second = try await client.search(query, limit: 1, cursor: first.next)
let offer = try require(first.offers.first)
seen["found"] = (first.offers + second.offers).map(\.listing.title)
seen["reviews"] = try await client.listing(offer.id).reviews.map(\.text)
seen["places"] = try await client.places(matching: "", in: nil, limit: 5).map(\.name)
seen["priced"] = try await client.prices(matching: filter).counts.reduce(0, +)
seen["markers"] = try await client.markers(matching: filter, in: .world, at: ZoomLevel(0))
  .map(\.count)
seen["pin"] = try await client.marker(holding: offer.id, matching: filter, at: ZoomLevel(18))?
  .lowestPrice.description

let request = { @Sendable [offer, dates] (total: Amount) in
  try BookingRequest(
    listing: offer.id, dates: dates, guests: 2, name: "Test Guest", email: "guest@example.com",
    expectedTotal: total)
}
// With one more argument it only tries to book, and tells how that was refused.
if CommandLine.arguments.count > 4 {
  let error = try await refusal { try await client.book(request(offer.quote.total), key: "only") }
  let words = [error.kind.rawValue, error.message]
  print(String(decoding: try JSONSerialization.data(withJSONObject: words), as: UTF8.self))
  exit(0)
}

let stale = try await refusal { try await client.book(request(1), key: "stale") }
seen["stale"] = [stale.kind.rawValue, stale.quote?.total.description]

let booking = try await client.book(request(offer.quote.total), key: "first")
let again = try await refusal { try await client.book(request(offer.quote.total), key: "second") }
seen["booked"] = [booking.status.rawValue, booking.quote.total.description]
seen["again"] = again.kind.rawValue
seen["kept"] = try await client.booking(booking.token) == booking
seen["freeWhileBooked"] = try await client.availability(of: offer.id).allows(dates)
seen["cancelled"] = try await client.cancel(booking.token).status.rawValue
seen["freeAfterwards"] = try await client.availability(of: offer.id).allows(dates)

print(String(decoding: try JSONSerialization.data(withJSONObject: seen), as: UTF8.self))
