import StaybnbCore
import StaybnbTestSupport
import Testing

/// Quotes and totals, asked of the local service and of the client through `any StayService`.
struct QuoteServiceTests {
  private let stays: [Listing]
  private let family = Party(guests: 3, children: 1, pets: 1)

  init() throws {
    stays = try [
      .fixture(1, price: 100) { ($0.rates, $0.bedrooms) = (try .example(), 2) },
      .fixture(2, price: 110),
    ]
  }

  @Test(arguments: Backend.allCases)
  func aQuoteComesBackWholeWithOrWithoutDates(backend: Backend) async throws {
    try await backend.with(stays) { service, _ in
      for checkIn in [Day.of(month: 3, 1), nil] {
        let quote = try await service.quote(
          for: .number(1), nights: 7, from: checkIn, party: family)
        let own = try Pricing.standard.quote(for: stays[0], nights: 7, from: checkIn, party: family)
        #expect(quote == own && quote.total == Amount(checkIn == nil ? "898.8" : "963.04"))
      }
    }
  }

  /// The protocol's default would take the fees from the overview, which lags behind the database.
  @Test func theLocalServiceAnswersForItselfByEitherType() async throws {
    try await Backend.local.with(stays) { service, catalog in
      try catalog.database.write { try $0.save($0.settings().applying(.init(cleaningFee: 5))) }
      let quote = try await service.quote(
        for: .number(2), nights: 1, from: nil, party: Party(guests: 1))
      #expect(try await service.overview().pricing.cleaningFee == 85)
      #expect(quote.total == 130)

      let direct = try await catalog.service.quote(
        for: .number(2), nights: 1, from: nil, party: Party(guests: 1))
      let totals = try await catalog.service.totals(matching: StayFilter())
      #expect(direct == quote && totals.counts.reduce(0, +) == 2)
    }
  }

  @Test(arguments: Backend.allCases)
  func aTripThatTheStayDoesNotTakeIsRefusedAtItsField(backend: Backend) async throws {
    let (monday, saturday) = (Day.of(month: 7, 5), Day.of(month: 7, 3))
    let cases: [(nights: Int, checkIn: Day?, party: Party, field: String)] = [
      (7, monday, family, "checkIn"), (3, saturday, family, "nights"),
      (7, saturday, Party(guests: 2, pets: 3), "pets"),
      (7, saturday, Party(guests: 2, children: 2), "children"),
      (7, nil, Party(guests: 5), "guests"), (7, nil, Party(guests: 2, pets: -1), "pets"),
    ]
    try await backend.with(stays) { service, _ in
      for (nights, checkIn, party, field) in cases {
        let error = await refusal {
          try await service.quote(for: .number(1), nights: nights, from: checkIn, party: party)
        }
        #expect(error?.field == field)
      }
      for (nights, checkIn) in [(0, saturday), (.min, saturday), (.max, saturday), (1, .last)] {
        let error = await refusal {
          try await service.quote(for: .number(1), nights: nights, from: checkIn, party: family)
        }
        #expect(error != nil && error?.kind != .unavailable)
      }
    }
  }

  @Test(arguments: Backend.allCases)
  func totalsAreCountedFilteredAndSorted(backend: Backend) async throws {
    let summer = StayFilter(dates: try .of(month: 7, 3, to: 10))
    try await backend.with(stays) { service, _ in
      var query = SearchQuery(filter: summer, sort: .price)
      query.sortsByTotal = true
      let offers = try await service.search(query, limit: 5, cursor: nil).offers
      #expect(offers.map(\.id) == [.number(2), .number(1)])

      query.filter.maxTotal = offers[0].quote.total
      #expect(try await service.search(query, limit: 5, cursor: nil).total == 1)
      let totals = try await service.totals(matching: query.filter)
      let bars = offers.map {
        min(Int($0.quote.total.units / totals.step.units), totals.counts.count - 1)
      }
      #expect(totals.counts == totals.counts.indices.map { bar in bars.filter { $0 == bar }.count })

      let overview = try await service.overview()
      #expect(overview.searchesByTotal && (overview.mostPets, overview.mostBedrooms) == (2, 2))
    }
  }
}
