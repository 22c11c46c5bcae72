import StaybnbBackend
import StaybnbCore
import StaybnbTestSupport
import Testing

struct ReportTests {
  @Test func aBookingIsSpreadOverItsNightsInWholeCents() throws {
    let site = try LiveSite()
    try site.host.changeRates(
      .setTax(.init(name: "Tax", charge: .amount(10, per: .stay, maxNights: nil))), of: nil)
    var entry = try PhoneBooking(
      stay: site.stays[0].id, dates: .of(month: 12, 31, to: 34), party: Party(guests: 1), name: "A")
    entry.price = 110
    _ = try site.host.add(entry, remark: HostRemark())
    let (december, january) = try (
      site.host.report(for: 2027).homes[0].months[11],
      site.host.report(for: 2028).homes[0].months[0]
    )
    #expect(
      [december.revenue, december.taxes, january.revenue, january.taxes].map(\.description) == [
        "33.33", "3.33", "66.67", "6.67",
      ])
    #expect(
      [december.sold, december.available, december.occupancy, january.sold] == [1, 31, 3, 2])
  }

  @Test func onlyConfirmedBookingsAndWhatWasKeptOfCancelledOnesCount() throws {
    let site = try LiveSite([.cancellation: "7:40"], cards: true)
    _ = try site.guests.cancel(site.pay(site.book()).token, expectedRefund: nil)
    try site.book(.of(month: 7, 1, to: 4))
    let refunded = try site.pay(site.book(.of(month: 8, 1, to: 4)))
    _ = try site.host.refund(45, for: refunded.reference, by: .card)
    let months = try YearReport.byMonth(of: site.host.report(for: 2027).homes)[5...7]
    #expect(months.map(\.revenue) == [267, 0, 400] && months.map(\.sold) == [0, 0, 3])
    #expect(months.map(\.available) == [60, 62, 62])
  }

  @Test(arguments: [1, 2] as [UInt64]) func theYearsAddUpToTheBookings(seed: UInt64) throws {
    let site = try LiveSite(mail: false)
    var (dice, day) = (SeededRandom(seed: seed), Day.of(month: 1, 1))
    var bookings: [Booking] = []
    for _ in 0..<20 {
      let dates = try StayDates(checkIn: day, checkOut: day.adding(days: dice.integer(1...70)))
      var entry = PhoneBooking(
        stay: dice.pick(site.stays).id, dates: dates,
        party: Party(guests: 1), name: "A")
      entry.price = Amount(units: 100 * Int64(dice.integer(1...999_999)))
      bookings.append(try site.host.add(entry, remark: HostRemark()).booking)
      day = dates.checkOut
    }
    let total = try YearReport.total(
      of: (2027...2031).flatMap { try site.host.report(for: $0).homes.map(\.total) })
    #expect(
      total.revenue == bookings.map(\.quote.total).sum
        && total.sold == Day.of(month: 1, 1).days(until: day))
  }
}
