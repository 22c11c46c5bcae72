import StaybnbCore
import StaybnbTestSupport
import Testing

@testable import StaybnbModels

@MainActor
struct WishlistTests {
  let storage: TemporaryDefaults
  let wishlist: Wishlist

  init() throws {
    storage = try TemporaryDefaults()
    wishlist = Wishlist(defaults: storage.defaults)
  }

  @Test func heartsPersistAndTwoWindowsLoseNone() {
    let other = Wishlist(defaults: storage.defaults)
    for number in [1, 2, 1] { wishlist.toggle(.number(number)) }
    other.toggle(.number(3))
    #expect(wishlist.contains(.number(2)) && !wishlist.contains(.number(1)))
    #expect(Wishlist(defaults: storage.defaults).ids == [.number(3), .number(2)])
  }

  @Test func damagedEntriesArePassedOver() {
    let id = Listing.ID.number(1).description
    storage.defaults.set([id, "nonsense", id], forKey: "staybnb.wishlist.default")
    #expect(Wishlist(defaults: storage.defaults).ids == [.number(1)])
  }

  @Test func aLongListComesInShortRequestsPastStaysThatHaveGone() async throws {
    let service = try GatedService(.portugal())
    let model = WishlistModel(wishlist: wishlist, source: try await CatalogSource(service: service))
    #expect(model.status == .empty)
    for number in 1...140 { wishlist.toggle(.number(number)) }
    await service.fail(.search)
    model.refresh()
    await model.pager.request.settle()
    #expect(model.status == .failed(GatedService.outage.message))

    await service.fail()
    model.refresh()
    await model.pager.request.settle()
    while model.pager.hasMore {
      model.pager.cardAppeared(try #require(model.cards.last).id)
      await model.pager.request.settle()
    }
    #expect(model.cards.map(\.id) == (1...84).reversed().map(Listing.ID.number))
    for query in await service.searches { #expect(query.parameters.items.count <= 24) }

    wishlist.toggle(.number(84))
    model.refresh()
    #expect(model.cards.count == 83 && model.status == .ready)
  }

  @Test func clearingTheHeartsOfTheLastCardsStillLeadsToTheNextPage() async throws {
    let source = try await CatalogSource(service: GatedService(.portugal()))
    let model = WishlistModel(wishlist: wishlist, source: source)
    for number in 1...30 { wishlist.toggle(.number(number)) }
    model.refresh()
    await model.pager.request.settle()
    for number in 7...20 { wishlist.toggle(.number(number)) }
    model.refresh()
    await model.pager.request.settle()
    #expect(model.cards.last?.id == .number(1))
  }
}
