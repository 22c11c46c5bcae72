import Foundation
import StaybnbCore
import StaybnbTestSupport
import Testing

@testable import StaybnbModels

@MainActor
struct AppTests {
  let storage: TemporaryDefaults
  let sample: GatedService
  let remote: GatedService

  init() throws {
    storage = try TemporaryDefaults()
    sample = try GatedService([.fixture(1)])
    remote = try GatedService([.fixture(1), .fixture(2)])
  }

  private func launch() async -> AppModel {
    let app = AppModel(defaults: storage.defaults) { [sample, remote] in $0 == nil ? sample : remote
    }
    app.start()
    await app.request.settle()
    return app
  }

  private func screens(of app: AppModel) async -> AppModel.Screens? {
    await app.request.settle()
    guard case .ready(let screens) = app.phase else { return nil }
    await screens.explore.settle()
    return screens
  }

  @Test func aServerIsRememberedAndHasItsOwnWishlist() async throws {
    let app = await launch()
    let first = try #require(await screens(of: app))
    #expect(first.explore.heading == "1 stay")
    first.wishlist.toggle(.number(1))
    app.start()
    #expect(await screens(of: app)?.id == first.id)

    (app.tab, app.addressText) = (.settings, " HTTP://LocalHost:8080/\n")
    #expect(app.applyAddress() && app.tab == .explore)
    #expect(await screens(of: app)?.wishlist.ids == [])

    let again = await launch()
    #expect(again.addressText == "http://localhost:8080")
    #expect(await screens(of: again)?.explore.heading == "2 stays")
    again.useSample()
    #expect(await screens(of: again)?.wishlist.ids == [.number(1)])
  }

  @Test func aFailureCanBeRetriedOrLeftForAnotherAddress() async {
    await sample.fail(.overview)
    let app = await launch()
    let message: String? = if case .failed(let message) = app.phase { message } else { nil }
    #expect(message == GatedService.outage.message)
    await sample.fail()
    await sample.hold(.overview) { app.retry() }
    let late = app.request.task
    app.addressText = "https://stays.example"
    app.applyAddress()
    await app.request.settle()
    await sample.release()
    await late?.value
    #expect(await screens(of: app) != nil && app.status == .ready)
    #expect(app.source?.overview.count == 2)
  }

  @Test(arguments: [
    ("stays.example", "https://"), ("ftp://stays.example", "https://"),
    ("https://", "not a web address"), ("https://my stays", "not a web address"),
    ("http://localhost:70000", "port"), ("https://me:secret@stays.example", "password"),
    ("https://stays.example/stays?q=1", "nothing after"),
  ])
  func aBadAddressIsExplainedAndChangesNothing(text: String, cause: String) async {
    let app = await launch()
    let before = await screens(of: app)?.id
    app.addressText = text
    #expect(!app.applyAddress())
    #expect(app.addressProblem?.contains(cause) == true && app.addressText == text)
    #expect(await screens(of: app)?.id == before)
    app.addressText = "h"
    #expect(app.addressProblem == nil && app.server == nil)
  }
}
