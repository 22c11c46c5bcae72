import MapClustering
import StaybnbCore
import StaybnbTestSupport
import Testing

@testable import StaybnbBackend
@testable import StaybnbDatabase
@testable import StaybnbSearch

/// What a change costs a running server, and what guests see before the server has taken it up.
struct LiveCatalogTests {
  private let catalog: TemporaryCatalog

  init() throws {
    catalog = try TemporaryCatalog(
      (1...3).map { try .fixture($0, price: Amount(units: Int64($0) * 1_000_000)) })
  }

  @Test func whatSearchCannotSeeRebuildsNothing() throws {
    let before = catalog.guests.snapshot.catalog
    try catalog.host.changeSettings(.init(name: "Casa Azul", servicePercent: 0))
    try catalog.edit { try $0.save(.fixture(1, price: 100) { $0.description = "Repainted" }) }

    #expect(catalog.guests.snapshot.catalog === before)
    #expect(catalog.guests.overview().name == "Casa Azul")
    #expect(try cards(StayFilter()).map(\.quote.total) == [585, 1085, 1585])
  }

  @Test func aNewPriceKeepsTheTextIndexAndANewTitleDoesNot() throws {
    let before = catalog.guests.snapshot.catalog.roster
    try catalog.edit { try $0.save(.fixture(1, price: 999)) }
    #expect(catalog.guests.snapshot.catalog.roster === before)
    #expect(try cards(StayFilter(minPrice: 900)).map(\.id) == [.number(1)])

    try catalog.edit { try $0.save(.fixture(1) { $0.title = "Windmill" }) }
    #expect(catalog.guests.snapshot.catalog.roster !== before)
    #expect(try cards(StayFilter(text: "windm")).map(\.id) == [.number(1)])
  }

  @Test func savingTheSameAgainLogsNothing() throws {
    let june = [Listing.ID.number(1): [try StayDates.of(month: 6, 1, to: 4)]]
    try catalog.edit { try $0.setBlocks(june, from: .catalog) }
    let (stays, before) = (try catalog.host.allStays(), catalog.guests.snapshot.revision)
    try catalog.edit {
      try $0.save(stays)
      try $0.setBlocks(june, from: .catalog)
    }
    #expect(catalog.guests.snapshot.revision == before)
  }

  @Test func noCardContradictsTheSearchBeforeAnEditIsTakenUp() throws {
    let dates = try StayDates.of(month: 6, 1, to: 3)
    var byTotal = StayFilter(dates: dates)
    byTotal.maxTotal = 600
    let filters = [byTotal, StayFilter(maxPrice: 250), StayFilter(text: "stay", guests: 3)]
    #expect(try filters.map { try cards($0).count } == [2, 2, 3])

    try catalog.database.write {
      try $0.save([.fixture(1, price: 900), .fixture(3, price: 300) { $0.title = "Renamed" }])
      try $0.setBlocks([.number(2): [dates]], from: .manual)
    }
    #expect(
      try filters.map { try cards($0).map(\.id) } == [[], [.number(2)], [.number(2), .number(1)]])
  }

  @Test func aNewFeeCountsForTheCardsAtOnce() throws {
    var filter = StayFilter()
    filter.maxTotal = 700
    #expect(try cards(filter).count == 1)
    try catalog.host.changeSettings(.init(cleaningFee: 500))
    #expect(try cards(filter).isEmpty)
  }

  @Test func aServerThatIsTooFarBehindTheLogLoadsEverything() throws {
    try catalog.database.write { transaction in
      try transaction.save(.fixture(1, price: 999))
      try transaction.setBlocks([.number(2): [.of(month: 6, 1, to: 3)]], from: .manual)
      // As if as many changes as the log keeps had followed.
      try transaction.run("UPDATE changes SET revision = revision + \(Transaction.keptChanges)")
      try transaction.run("UPDATE changes SET kind = 'settings', stay_id = NULL")
    }
    try catalog.guests.refresh()
    let filter = try StayFilter(minPrice: 150, dates: .of(month: 6, 2, to: 4))
    #expect(try cards(filter).map(\.id) == [.number(3), .number(1)])
  }

  @Test func theLogKeepsOnlyItsLatestRows() throws {
    try catalog.database.write { transaction in
      let (kept, known) = (Transaction.keptChanges, try transaction.revision())
      try transaction.log(.stay, of: (1...Int(kept)).map(Listing.ID.number))
      let rows = try transaction.all("SELECT count(*) AS n FROM changes") { try $0["n"] as Int64 }

      #expect(rows == [kept])
      #expect(try transaction.changes(.stay, since: known)?.stays.count == Int(kept))
      #expect(try transaction.changes(.stay, since: known - 1) == nil)
    }
  }

  /// The lowest total first. The page's count must be that of its cards.
  private func cards(_ filter: StayFilter) throws -> [Offer] {
    var query = SearchQuery(filter: filter)
    query.order = .total
    let page = try catalog.guests.search(query, limit: 10, cursor: nil)
    #expect(page.total == page.offers.count)
    return page.offers
  }
}
