import Foundation
import StaybnbCore
import StaybnbTestSupport
import Testing

@testable import StaybnbModels

/// The price and the calendar of a stay with every kind of rate.
@MainActor
struct QuoteTests {
  let device: GuestDevice
  let march: StayDates
  var service: GatedService { device.service }

  init() throws {
    device = try GuestDevice(stay: .fixture(price: 100) { $0.rates = try .example() })
    march = try .of(month: 3, 1, to: 8)
  }

  private func page(_ dates: StayDates?) async throws -> DetailModel {
    let source = try await device.launch(server: "https://stays.example")
    let family = Party(guests: 3, children: 1, pets: 1)
    let page = DetailModel(listing: device.stay, source: source, dates: dates, party: family)
    page.load()
    await page.settle()
    return page
  }

  @Test func thePriceStaysButCannotBeConfirmedWhileTheNextIsAwaited() async throws {
    let sheet = try await device.sheet(march)
    let total = sheet.total
    await service.hold(.quote) { sheet.partyPicker.pets = 1 }
    #expect(sheet.total == total && sheet.isPriceStale && !sheet.canConfirm)
    #expect(sheet.quote.party.pets == 1)
    sheet.confirm()
    await service.release()
    await sheet.settle()
    #expect(await service.keys.isEmpty)
    #expect(sheet.confirmTitle == "Confirm for $963.04" && sheet.canConfirm && !sheet.isPriceStale)
  }

  @Test(arguments: [false, true])
  func aLateQuoteOrFailureIsDropped(failing: Bool) async throws {
    let sheet = try await device.sheet(march)
    await service.hold(.quote) { sheet.nights = 3 }
    let late = try #require(sheet.quotes?.request.task)
    sheet.nights = 2
    await sheet.settle()
    await service.release(failing: failing)
    await late.value
    #expect(sheet.coverage == "for 2 nights" && sheet.canConfirm && sheet.priceFailure == nil)
  }

  @Test func aFailedQuoteSaysSoAndIsRetried() async throws {
    let sheet = try await device.sheet(march)
    await service.fail(.quote)
    sheet.nights = 2
    await sheet.confirmAndSettle()
    #expect(sheet.priceFailure == "The price didn’t update. The server cannot be reached.")
    #expect(sheet.confirmTitle == "Confirm" && sheet.barDetail == GuestText.priceFailed)
    #expect(sheet.trip == nil && sheet.isPriceStale && sheet.coverage == "for 7 nights")
    await service.fail()
    sheet.refresh()
    await sheet.confirmAndSettle()
    #expect(sheet.confirmation?.dates.nights == 2)
  }

  @Test func theServicesQuoteOutranksTheListingsRates() async throws {
    let page = try await page(march)
    try service.catalog.edit { try $0.save(.fixture(price: 50) { $0.rates = Rates(maxPets: 1) }) }
    page.booking.nights = 2
    await page.settle()
    #expect(page.listing.pricePerNight == 100 && page.booking.quote.total == 199)
  }

  @Test func aServiceThatChargesMoreThanItQuotesCanStillBeBooked() async throws {
    await service.becomeBasic()
    let sheet = try await page(march).booking
    await sheet.openAndFill()
    #expect(!sheet.partyPicker.offersPets && sheet.party == Party(guests: 3, children: 1))
    #expect(sheet.picker?.month.cells.allSatisfy { $0.price == nil } == true)
    await sheet.confirmAndSettle()
    #expect(sheet.trip == nil && sheet.confirmTitle == "Confirm for $933.04")
    await sheet.confirmAndSettle()
    #expect(sheet.confirmation?.quote.total == Amount("933.04"))
  }

  @Test func thePageHasPricesOnItsCalendarAndSharesItsTripWithTheSheet() async throws {
    let page = try await page(nil)
    let booking = page.booking
    #expect(booking.priceNote == GuestText.pricesVary && booking.price.nights.isEmpty)
    booking.show(monthOf: march.checkIn)
    #expect(booking.picker?.month.cells[3...6].map(\.price) == ["$100", "$130", "$130", "$100"])
    booking.pick(march.checkIn)
    booking.pick(march.checkOut)
    await page.settle()
    #expect(booking.total == "$963.04" && booking.priceNote == nil)
    #expect(booking.price.nights.first?.label == "Mon 1 Mar")
    #expect(
      page.shareURL?.query == "guests=3&children=1&pets=1&checkIn=2027-03-01&checkOut=2027-03-08")

    await booking.openAndFill()
    await booking.confirmAndSettle()
    #expect(booking.picker?.month.cells.first?.role == .taken)
    let trip = try #require(booking.trip)
    trip.cancel()
    await trip.request.settle()
    booking.close()
    await page.settle()
    #expect(booking.picker?.month.cells.first?.role == .free)
  }

  @Test func aSeasonSetsTheShortestStayAndTheDaysOfArrival() async throws {
    let sheet = try await device.sheet(nil)
    sheet.pick(.of(month: 7, 5))
    #expect(sheet.dates == nil)
    sheet.pick(.of(month: 7, 3))
    sheet.nights = 2
    #expect(sheet.nights == 7 && sheet.nightsHint == "At least 7 nights from this day")
  }

  @Test func datesThatCannotBeHadGiveWayToTheNearestInOneTap() async throws {
    let page = try await page(.of(month: 7, 28, to: 31))
    let booking = page.booking
    #expect(booking.dates == nil && booking.priceFailure == nil)
    #expect(booking.datesNotice == "In this season, check-in is only on Saturday.")
    #expect(booking.nearestDates.map(\.shortText) == ["24 Jul – 31 Jul", "31 Jul – 7 Aug"])
    await booking.openAndFill()
    booking.close()
    booking.choose(try #require(booking.nearestDates.last))
    await page.settle()
    #expect(booking.barDetail == "31 Jul – 7 Aug" && booking.canConfirm)
    #expect(booking.nearestDates.isEmpty && booking.notice == nil)
  }

  @Test func aWideCalendarShowsTwoMonthsAsFarAsTheBookingWindow() async throws {
    try service.catalog.edit { try $0.save($0.settings().applying(.init(bookingWindow: 70))) }
    let sheet = try await device.sheet(nil)
    var spread = try #require(sheet.picker).spread(inWidth: 680)
    #expect(spread.months.map(\.title) == ["January 2027", "February 2027"])
    #expect(spread.previous == nil)
    sheet.show(monthOf: try #require(spread.next))
    spread = try #require(sheet.picker).spread(inWidth: 680)
    #expect(spread.months.map(\.title) == ["February 2027", "March 2027"] && spread.next == nil)
    #expect(spread.months[1].cells[11...12].map(\.role) == [.free, .closed])
  }

  @Test func thePartyKeepsAnAdultAndStaysWithinTheLimits() throws {
    let sheet = BookingModel(listing: device.stay)
    sheet.partyPicker.children = .max
    sheet.partyPicker.pets = .max
    #expect(sheet.party == Party(guests: 4, children: 2, pets: 2))
    sheet.partyPicker.adults = .min
    #expect(sheet.party == Party(guests: 3, children: 2, pets: 2))
    sheet.party = Party(guests: .min, children: .max, pets: .min)
    #expect(sheet.party == Party(guests: 1) && sheet.quote.party == sheet.party)
    #expect(try !BookingModel(listing: .fixture()).partyPicker.offersPets)
  }

  @Test func anUnansweredRequestKeepsItsPartyAcrossARestart() async throws {
    let sheet = try await page(march).booking
    await sheet.openAndFill()
    await service.fail(.book)
    await sheet.confirmAndSettle()
    await service.fail()
    let trips = try await device.trips(server: "https://stays.example")
    let unanswered = try #require(trips.unanswered.first)
    #expect(unanswered.facts.hasSuffix("2 adults, 1 child and 1 pet · $963.04"))
    trips.resend(unanswered)
    await trips.settle()
    #expect(trips.groups.first?.bookings.first?.quote.party == sheet.party)
  }
}
