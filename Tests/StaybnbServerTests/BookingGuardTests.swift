import Foundation
import HTTPServer
import StaybnbTestSupport
import Testing

@testable import StaybnbCore
@testable import StaybnbServer

struct BookingGuardTests {
  @Test func theLimitOpensAgainAsBookingsTurnAnHourOld() throws {
    let (limit, start) = (AddressLimit(perHour: 2, wording: { "\($0)" }), ContinuousClock.now)
    func wait(_ address: String, atMinute minute: Int) -> String? {
      do {
        try limit.admit(NetworkAddress(address), at: start + .seconds(60 * minute))
        return nil
      } catch {
        return error.headers["Retry-After"]
      }
    }
    #expect(
      [0, 10, 20, 60, 61].map { wait("192.0.2.1", atMinute: $0) } == [nil, nil, "2400", nil, "540"])
    #expect(wait("::ffff:192.0.2.1", atMinute: 61) != nil)
    #expect(["1", "2", "3"].map { wait("2001:db8::" + $0, atMinute: 61) } == [nil, nil, "3600"])
  }

  @Test(arguments: [10, 0]) func ninetyNightsCloseAnAddressForADay(perHour: Int) {
    let (limit, start) = (AddressLimit(perHour: perHour) { "\($0)" }, ContinuousClock.now)
    let waits = [(0, 60), (2, 29), (4, 1), (6, 1), (24, 365), (25, 1)].map { hour, nights in
      let failure = thrown {
        try limit.admit(
          NetworkAddress("192.0.2.1"), nights: nights, at: start + .seconds(3600 * hour))
      }
      return (failure as? Failure)?.headers["Retry-After"].flatMap { Int($0) }.map { $0 / 3600 }
    }
    #expect(waits == (perHour == 0 ? waits.map { _ in nil } : [nil, nil, nil, 18, nil, 23]))
  }

  @Test(arguments: [
    ("192.0.2.9", "198.51.100.1", "192.0.2.9"),
    ("127.0.0.1", "203.0.113.7, 198.51.100.1", "198.51.100.1"),
    ("127.0.0.1", "198.51.100.1, 127.0.0.1", "198.51.100.1"),
    ("127.0.0.1", "198.51.100.1, nonsense", "127.0.0.1"),
  ])
  func onlyATrustedProxySpeaksForAnother(peer: String, forwarded: String, sender: String) throws {
    let request = Request(path: "/", headers: ["X-Forwarded-For": forwarded], peerAddress: peer)
    let proxy = try #require(NetworkAddress("127.0.0.1"))
    #expect(request.sender(trusting: [proxy]) == NetworkAddress(sender))
  }

  @Test func aDamagedBodyIsTheCallersFault() throws {
    let stay = try Listing.fixture()
    let catalog = try TemporaryCatalog([stay])
    let site = try Site(stays: catalog.guests, tiles: .openStreetMap) { Issue.record("\($0)") }
    let encoder = JSONEncoder()
    encoder.outputFormatting = .sortedKeys
    let whole = try Array(
      encoder.encode(BookingRequest.fixture(stay, .of(month: 6, 1, to: 3))))
    let pieces = [
      "\0", "\n", "\\u", "\\ud800", "\\", "\"", "e999", "-", ".", "0", "[", "{", "null", "é",
    ]
    var random = SeededRandom(seed: 1, stream: 0)
    var statuses = Set<Int>()
    for attempt in 0..<3000 {
      var body = whole
      for _ in 0..<random.integer(1...3) {
        let place = random.integer(0...body.count - 1)
        let piece = Array(pieces[random.integer(0...pieces.count - 1)].utf8)
        body[place..<place + random.integer(0...1)] =
          (random.chance(0.8) ? piece : [UInt8(random.integer(0...255))])[...]
      }
      let headers: Headers = ["Content-Type": "application/json", "Idempotency-Key": "\(attempt)"]
      let request = Request(method: "POST", path: "/api/v1/bookings", headers: headers, body: body)
      let reply = site.respond(to: request)
      statuses.insert(reply.status.code)
      guard reply.status != .created else { continue }
      let problem = try JSONSerialization.jsonObject(with: Data(reply.body)) as? [String: Any]
      let blamesTheBody = (problem?["detail"] as? String)?.hasPrefix("The body") == true
      #expect(problem?["field"] != nil || blamesTheBody, "\(String(decoding: body, as: UTF8.self))")
    }
    // Some damage is harmless, and the rest reaches each of the checks.
    #expect(statuses == [201, 400, 404, 409, 422])
  }
}
