import Foundation
import HTTPServer
import StaybnbTestSupport
import Testing

@testable import StaybnbCore
@testable import StaybnbServer

struct BookingGuardTests {
  @Test(arguments: [
    ("192.0.2.1", "::ffff:192.0.2.1", true), ("2001:db8::1", "2001:db8::2", true),
    ("192.0.2.1", "192.0.2.2", false), ("2001:db8::1", "2001:db8:0:1::1", false),
  ])
  func aLimitIsSharedByOneSubscribersAddresses(one: String, other: String, isShared: Bool) {
    let subscribers = [one, other].map {
      Request(path: "/", peerAddress: $0).subscriber(trusting: [])
    }
    #expect((subscribers[0] == subscribers[1]) == isShared)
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
