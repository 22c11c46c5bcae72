import Foundation
import StaybnbCore
import StaybnbTestSupport
import Testing

@testable import StaybnbModels

@MainActor
struct BookingTests {
  let device: GuestDevice
  let june: StayDates
  var service: GatedService { device.service }

  init() throws {
    device = try GuestDevice()
    june = try .of(month: 6, 13, to: 18)
  }

  @Test(arguments: [(7, 10), (12, 15)])
  func aGuestMayLeaveOrArriveOnAnothersDay(checkIn: Int, checkOut: Int) async throws {
    try device.somebodyElseBooks(.of(month: 5, 10, to: 12))
    let sheet = try await device.sheet(nil)
    #expect(!sheet.canConfirm && sheet.confirmTitle == "Choose your dates")
    sheet.pick(.of(month: 5, checkIn))
    sheet.pick(.of(month: 5, checkOut))
    await sheet.confirmAndSettle()
    #expect(try sheet.confirmation?.dates == .of(month: 5, checkIn, to: checkOut))
  }

  @Test func theCalendarAndTheStepperKeepInStepAndOffTakenNights() async throws {
    try device.somebodyElseBooks(.of(month: 6, 4, to: 6))
    let sheet = try await device.sheet(.of(month: 6, 1, to: 10))
    #expect(sheet.dates == nil)
    #expect(sheet.notice == "Some nights of 1 Jun – 10 Jun are taken. Choose other dates.")
    let weeks = try #require(sheet.picker).month.weeks
    #expect(weeks[0].map { $0?.role } == [nil, .free, .free, .free, .taken, .taken, .free])
    #expect(weeks.count == 5 && weeks[0][5]?.label == "Saturday 5 June 2027, taken")
    sheet.pick(.of(month: 6, 1))
    #expect(sheet.nights == 3 && sheet.nightRange == 1...3 && sheet.notice == nil)
    sheet.nights = 2
    #expect(sheet.dates?.checkOut == .of(month: 6, 3) && sheet.barDetail == "1 Jun – 3 Jun")
  }

  @Test func eachFieldHasItsOwnProblemUntilItIsPutRight() async throws {
    let sheet = try await device.sheet(june)
    (sheet.guest.name, sheet.guest.email) = (" ", "guest@")
    #expect(sheet.guest.nameProblem == nil)
    await sheet.confirmAndSettle()
    #expect(sheet.guest.nameProblem == "Enter your name" && sheet.guest.emailProblem != nil)
    sheet.guest.name = "Ana"
    #expect(sheet.guest.nameProblem == nil && sheet.guest.emailProblem != nil)
    #expect(await service.keys.isEmpty)
  }

  @Test func datesThatWereJustTakenAreDroppedAndTheRestIsKept() async throws {
    let sheet = try await device.sheet(.of(month: 7, 3, to: 6))
    try device.somebodyElseBooks(.of(month: 7, 1, to: 4))
    await sheet.confirmAndSettle()
    #expect(
      sheet.notice
        == "Nothing was booked. Some nights of 3 Jul – 6 Jul are taken. Choose other dates.")
    #expect(sheet.dates == nil)
    sheet.pick(.of(month: 7, 4))
    await sheet.confirmAndSettle()
    #expect(try sheet.trip?.booking.dates == .of(month: 7, 4, to: 7))
  }

  @Test(arguments: [false, true])
  func aChangedPriceIsShownAndThenAgreedTo(refreshFails: Bool) async throws {
    let sheet = try await device.sheet(june)
    try service.catalog.edit { try $0.save(.fixture(price: 200)) }
    if refreshFails { await service.fail(.listing) }
    await sheet.confirmAndSettle()
    #expect(sheet.trip == nil && sheet.notice?.contains("price has changed") == true)
    #expect(sheet.confirmTitle == "Confirm for $1,225")
    await sheet.confirmAndSettle()
    try service.catalog.edit { try $0.save(.fixture(price: 300)) }
    #expect(try await device.trips().groups.first?.bookings.map(\.quote.total) == [1225])
  }

  @Test func aLostReplyIsRepeatedUnderTheSameKeyEvenAfterReopening() async throws {
    let sheet = try await device.sheet(june)
    await service.fail(.bookReply)
    await sheet.confirmAndSettle()
    #expect(sheet.notice?.contains("won’t be booked twice") == true)
    await service.fail()
    sheet.close()
    await sheet.openAndFill()
    await sheet.confirmAndSettle()
    let keys = await service.keys
    #expect(keys.count == 2 && keys[0] == keys[1] && sheet.trip?.booking.dates == june)
  }

  @Test(arguments: [false, true])
  func beingToldToWaitKeepsOnlyARequestWhoseReplyWasLost(wasLost: Bool) async throws {
    let sheet = try await device.sheet(june)
    if wasLost {
      await service.fail(.bookReply)
      await sheet.confirmAndSettle()
    }
    await service.fail(.book, with: StayError(.tooManyRequests, "Try again later."))
    await sheet.confirmAndSettle()
    #expect(sheet.notice == "Try again later.")
    #expect(try await device.trips().unanswered.count == (wasLost ? 1 : 0))
  }

  @Test func datesThatAreTooShortKeepTheirArrivalAsOnTheSite() async throws {
    let stay = try Listing.fixture { $0.minNights = 7 }
    try service.catalog.edit { try $0.save(stay) }
    let sheet = DetailModel(listing: stay, source: try await device.launch(), dates: june).booking
    await sheet.openAndFill()
    #expect(try sheet.dates == .of(month: 6, 13, to: 20))
  }

  @Test func aChangedRequestHasANewKey() async throws {
    let sheet = try await device.sheet(june)
    await service.fail(.book)
    await sheet.confirmAndSettle()
    await service.fail()
    sheet.nights = 4
    await sheet.confirmAndSettle()
    #expect(await Set(service.keys).count == 2)
    #expect(sheet.trip?.booking.dates.nights == 4)
  }

  @Test func aGuestWhoseOwnLostBookingIsInTheWayIsSentToTrips() async throws {
    let sheet = try await device.sheet(june)
    await service.fail(.bookReply)
    await sheet.confirmAndSettle()
    sheet.nights = 4
    await sheet.confirmAndSettle()
    #expect(sheet.notice?.hasSuffix("You can finish it in Trips.") == true)
    #expect(try await device.trips().unanswered.map(\.attempt.request.dates) == [june])
  }

  @Test func aRefusalThatComesAfterClosingIsShownOnReopening() async throws {
    let sheet = try await device.sheet(june)
    await service.hold(.book) { sheet.confirm() }
    sheet.close()
    try service.catalog.edit { try $0.save(.fixture(price: 200)) }
    await service.release()
    await sheet.settle()
    await sheet.openAndFill()
    #expect(sheet.notice?.contains("$1,225") == true)
  }

  @Test func aRequestIsSentOnceAndOutlivesItsSheet() async throws {
    var sheet: BookingModel? = try await device.sheet(june)
    await service.hold(.bookReply) { [sheet] in sheet?.confirm() }
    sheet?.confirm()
    let task = sheet?.submitting.task
    sheet?.close()
    sheet = nil
    await service.release()
    await task?.value
    #expect(await service.keys.count == 1)
    #expect(try await device.trips().groups.map(\.title) == ["Upcoming"])
  }

  @Test func datesThatPassWhileTheSheetIsOpenAreDropped() async throws {
    let sheet = try await device.sheet(.of(month: 1, 1, to: 3))
    service.pass(days: 1)
    await sheet.confirmAndSettle()
    #expect(sheet.dates == nil && sheet.notice == GuestText.datesHavePassed)
  }

  @Test func withNoCatalogueTheSheetOnlyPrices() async throws {
    let sheet = BookingModel(listing: device.stay)
    await sheet.openAndFill()
    #expect(sheet.picker == nil && sheet.paymentNote == nil && !sheet.canConfirm)
  }

  @Test func theSampleSaysThatItsStaysAreFictional() async throws {
    let note = "You pay the host directly. No payment is taken here."
    #expect(try await device.sheet(nil).paymentNote == note)
    try service.catalog.edit {
      var settings = try $0.settings()
      settings.isSample = true
      try $0.save(settings)
    }
    #expect(try await device.sheet(nil).paymentNote?.contains("fictional") == true)
  }
}
