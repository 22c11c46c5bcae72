import StaybnbCore
import StaybnbTestSupport
import Testing

@testable import StaybnbModels

/// Searching where the order of the totals is not that of the nightly prices.
@MainActor
struct TotalSearchTests {
  let service: GatedService
  let summer: StayDates

  /// Stay 1 is the cheapest by the night, and the dearest in summer. Stay 3 is dear to clean.
  init() throws {
    service = try GatedService([
      .fixture(1, price: 100) { ($0.rates, $0.bedrooms) = (try .example(), 3) },
      .fixture(2, price: 120) { $0.bedrooms = 1 },
      .fixture(3, price: 110) { $0.cleaningFee = 400 },
    ])
    summer = try .of(month: 7, 3, to: 10)
  }

  private func searching(_ filter: StayFilter) async throws -> ExploreModel {
    let model = try await ExploreModel.opened(on: service)
    model.search(SearchQuery(filter: filter))
    await model.settle()
    return model
  }

  private func filters(of model: ExploreModel) async throws -> FilterModel {
    model.showFilters()
    await model.settle()
    return try #require(model.filters)
  }

  @Test(arguments: [false, true])
  func theOrdersByPriceFollowTheCards(hasDates: Bool) async throws {
    let model = try await searching(StayFilter(dates: hasDates ? summer : nil))
    let cheapestFirst = (hasDates ? [2, 3, 1] : [1, 2, 3]).map(Listing.ID.number)
    model.sort = .price
    await model.settle()
    #expect(model.offers.map(\.id) == cheapestFirst)
    model.sort = .priceDescending
    model.searchThisArea()
    await model.settle()
    #expect(model.offers.map(\.id) == cheapestFirst.reversed())
  }

  @Test func withDatesTheSlidersGoByTheTotalAndSaySo() async throws {
    let model = try await searching(StayFilter(dates: summer))
    let sheet = try await filters(of: model)
    #expect(sheet.priceTitle == "Total price" && sheet.priceNote.contains("total of 7 nights"))
    sheet.highStop = Double(try #require(sheet.bars.first { $0.height > 0 }).id + 1)
    #expect(sheet.draft.maxTotal != nil && sheet.draft.maxPrice == nil)
    sheet.apply()
    await model.settle()
    #expect(model.offers.map(\.id) == [.number(2)] && model.filterCount == 1)
    let again = try await filters(of: model)
    again.clear()
    #expect(again.draft == StayFilter(dates: summer))
  }

  @Test func addingDatesDropsANightlyRangeAndSaysSo() async throws {
    let model = try await searching(StayFilter(maxPrice: 105))
    model.showDates()
    let sheet = try #require(model.dates)
    sheet.pick(summer.checkIn)
    #expect(sheet.filter.draft.maxPrice == nil)
    #expect(sheet.filter.rangeNotice == GuestText.nightlyRangeDropped)
    sheet.clearDates()
    #expect(sheet.filter.draft == model.query.filter && sheet.filter.rangeNotice == nil)
  }

  @Test(arguments: [false, true])
  func losingTheDatesDropsARangeOfTotals(byTheirPassing: Bool) async throws {
    var filter = StayFilter(dates: summer)
    filter.minTotal = 1500
    let model = try await searching(filter)
    if byTheirPassing {
      service.pass(days: 200)
      model.sort = .rating
    } else {
      model.showDates()
      model.dates?.clearDates()
      model.dates?.filter.apply()
    }
    await model.settle()
    #expect(model.query.filter == StayFilter() && model.results.total == 3)
    #expect((model.datesNotice?.hasSuffix(GuestText.totalRangeDropped) == true) == byTheirPassing)
  }

  @Test func aNightlyRangeThatCodePassesWithDatesIsKeptAndShown() async throws {
    let model = try await searching(StayFilter(maxPrice: 105, dates: summer))
    let sheet = try await filters(of: model)
    #expect(model.results.total == 1 && sheet.priceTitle == "Price a night")
    #expect(sheet.highText == "$105")
  }

  @Test func aServiceThatCannotSearchByTotalStaysNightly() async throws {
    await service.becomeBasic()
    await service.fail(.totals)
    let model = try await searching(StayFilter(maxPrice: 115))
    model.showDates()
    model.dates?.pick(summer.checkIn)
    model.dates?.pick(summer.checkOut)
    model.dates?.filter.apply()
    model.sort = .price
    let sheet = try await filters(of: model)
    #expect(model.offers.map(\.id) == [.number(1), .number(3)])
    #expect(sheet.priceTitle == "Price a night" && sheet.failure == nil && !sheet.bars.isEmpty)
    #expect(!sheet.offersBedrooms && !sheet.partyPicker.offersPets)
  }

  @Test func bedroomsChildrenAndPetsNarrowTheSearchAndReachTheSelectedStay() async throws {
    let model = try await searching(StayFilter())
    model.map.selection = .number(1)
    let sheet = try await filters(of: model)
    sheet.bedrooms = 1
    await model.settle()
    #expect(sheet.applyTitle == "Show 2 stays" && sheet.bedroomsText == "At least 1 bedroom")
    sheet.partyPicker.pets = 1
    sheet.partyPicker.children = 2
    #expect(sheet.partyPicker.adults == 1 && sheet.partyPicker.adultRange == 1...2)
    sheet.apply()
    await model.settle()
    #expect(model.results.total == 1 && model.filterCount == 3)
    #expect(model.selectedDetail?.booking.party == Party(guests: 3, children: 2, pets: 1))
    let again = try await filters(of: model)
    again.clear()
    #expect(again.draft == StayFilter())
  }

  @Test func whereNothingIsFreeTheNearestDatesAreOneTapAway() async throws {
    var filter = StayFilter(dates: try .of(month: 7, 13, to: 20))
    filter.pets = 1
    let model = try await searching(filter)
    #expect(model.status == .empty && model.emptyText.title == GuestText.nothingFree)
    #expect(model.datesTitle == "13 Jul – 20 Jul · 1 pet")
    #expect(
      model.nearbyDates.map(\.text) == ["10 Jul – 17 Jul · 1 stay", "17 Jul – 24 Jul · 1 stay"])
    model.choose(try #require(model.nearbyDates.last))
    await model.settle()
    #expect(model.results.total == 1 && model.nearbyDates.isEmpty && model.query.filter.pets == 1)
  }

  @Test func theSearchsCalendarObeysTheNoticeAndTheBookingWindow() async throws {
    let model = try await searching(StayFilter())
    try service.catalog.edit {
      try $0.save($0.settings().applying(.init(bookingWindow: 20, noticeDays: 2)))
    }
    model.showDates()
    await model.settle()
    let sheet = try #require(model.dates)
    let month = sheet.picker.month
    #expect(month.cells.filter { $0.role == .free }.map(\.day.day) == Array(3...21))
    #expect(month.cells[0].role == .closed && month.next == nil)
    sheet.pick(.of(month: 1, 2))
    #expect(sheet.filter.draft.dates == nil)
  }
}
