import Foundation
import StaybnbBackend
import StaybnbCore
import StaybnbTestSupport
import Testing

struct HostActionTests {
  private let site: LiveSite
  private let remark: HostRemark
  private var host: HostService { site.host }

  init() throws {
    site = try LiveSite()
    remark = try HostRemark()
  }

  private func phoneBooking(_ dates: StayDates, price: Amount? = nil) throws -> PhoneBooking {
    var entry = PhoneBooking(
      stay: site.stays[0].id, dates: dates, party: Party(guests: 2), name: "A Caller")
    entry.price = price
    return entry
  }

  @Test func severalAreCancelledTogetherOrNotAtAll() throws {
    let made = try (3...5).map {
      try site.book(.of(month: $0, 1, to: 3), email: "g\($0 / 4)@x.example")
    }
    let unknown = stayError { try host.cancel([made[0].reference, "NOSUCH"], remark: remark) }
    #expect(unknown?.kind == .notFound)
    #expect(try host.bookings(of: nil, upcomingOnly: true).count == 3)
    let changes = try host.cancel([made[1].reference], email: "G1@x.example", remark: remark)
    #expect(changes.map(\.booking.reference) == [made[1].reference, made[2].reference])
    #expect(try host.bookings(of: nil, upcomingOnly: true).map(\.booking.token) == [made[0].token])
  }

  @Test func aBarredAddressIsRefusedUnderAnyTagOrCase() throws {
    #expect(try host.setBarred(true, email: "Pest+1@Example.com"))
    #expect(stayError { try site.book(email: "pest+2@example.COM") }?.field == "email")
    #expect(try host.setBarred(false, email: "pest@example.com"))
    #expect(try site.book(email: "pest+2@example.COM").stage == .confirmed)
  }

  @Test func aPhoneBookingHasItsAgreedPriceAndWaitsForNothing() throws {
    try site.change([.bookingMode: "request", .confirmEmail: "on"])
    let june = try StayDates.of(month: 6, 10, to: 13)
    let change = try host.add(phoneBooking(june, price: 300), remark: remark)
    #expect(change.booking.stage == .confirmed && !change.toldGuest)
    #expect(change.booking.quote.items.map(\.label) == ["Agreed price for 3 nights"])
    #expect(try site.now(change.booking).quote.total == 300)
    #expect(stayError { try site.book(june) }?.kind == .datesTaken)
    #expect(stayError { try host.add(phoneBooking(june), remark: remark) }?.kind == .datesTaken)
  }

  @Test func anAgreedPriceIncludesTheTaxesOfTheTrip() throws {
    try site.catalog.edit { try $0.save(.fixture(price: 100) { $0.rates = try .example() }) }
    let added = try host.add(phoneBooking(.of(month: 3, 1, to: 3), price: 300), remark: remark)
    #expect([.nights, .tax].map { added.booking.quote.sum(of: $0) } == [280, 20])
    let longer = BookingMove(checkOut: .of(month: 3, 4))
    let moved = try host.move(added.booking.reference, longer, remark: remark).booking.quote
    #expect(moved.total == 300 && moved.sum(of: .tax) == 30)
  }

  @Test(arguments: ["0", "10.005", "99999999999"])
  func anAgreedPriceMustBePayable(price: String) throws {
    let entry = try phoneBooking(.of(month: 6, 10, to: 13), price: Amount(price))
    #expect(stayError { try host.add(entry, remark: remark) }?.message.contains("price") == true)
  }

  @Test func aMovedBookingKeepsItsLinkAndGivesBackItsOldNights() throws {
    let booking = try site.book()
    let later = BookingMove(checkIn: .of(month: 6, 11))
    #expect(try host.move(booking.reference, later, remark: remark).booking.quote.total == 445)
    #expect(try host.move(booking.reference, later, remark: remark).isRepeat)
    let elsewhere = BookingMove(stay: site.stays[1].id, price: .byRates)
    _ = try host.move(booking.reference, elsewhere, remark: remark)

    let moved = try site.now(booking)
    #expect(try moved.dates == .of(month: 6, 11, to: 14) && moved.title == "Stay 2")
    #expect(moved.quote.total == 742 && moved.reference == booking.reference)
    #expect(
      try site.stays.map { try site.guests.availability(of: $0.id).taken } == [[], [moved.dates]])
    #expect(try site.topics() == ["Booking confirmed", "Booking changed", "Booking changed"])
    let files = site.mailer.letters(to: booking.email).compactMap(\.calendar)
    #expect(files.count == 3 && files[2].contains("SEQUENCE:2"))
  }

  @Test func aMoveOntoTakenNightsChangesNothing() throws {
    let (booking, other) = try (site.book(), site.book(.of(month: 6, 13, to: 15)))
    let longer = BookingMove(checkOut: .of(month: 6, 14))
    let error = stayError { try host.move(booking.reference, longer, remark: remark) }
    #expect(error?.kind == .datesTaken && error?.message.contains(other.reference) == true)
    #expect(try site.now(booking) == booking)
  }

  @Test func aNoteReachesNoGuest() throws {
    let booking = try site.book()
    #expect(try host.setNote("Haggles", of: booking.reference).record.note == "Haggles")
    _ = try host.cancel(reference: booking.reference)
    try site.runJobs()
    let seen = try JSONEncoder().encode(site.now(booking))
    #expect(!String(decoding: seen, as: UTF8.self).contains("Haggles"))
    #expect(!"\(site.mailer.letters(to: booking.email))".contains("Haggles"))
  }

  @Test func aQuietChangeSendsNothing() throws {
    let booking = try site.book()
    let changes = try host.cancel([booking.reference], remark: HostRemark(sendsMail: false))
    #expect(try site.topics() == ["Booking confirmed"] && !changes[0].toldGuest)
  }
}
