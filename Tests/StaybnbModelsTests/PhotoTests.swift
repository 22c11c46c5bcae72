import Foundation
import StaybnbCore
import StaybnbTestSupport
import Testing

@testable import StaybnbModels

@MainActor
struct PhotoTests {
  /// Stands in for the network: it fails so many times, and then gives the side as the picture.
  @MainActor
  final class Source {
    var failures: [StayError.Kind] = []
    var fetches = 0
    var waits: [Duration] = []
    var onWait: () throws -> Void = {}

    lazy var library = PhotoLibrary<Int> { @MainActor [unowned self] in
      waits.append($0)
      try onWait()
    } fetch: { @MainActor [unowned self] request in
      fetches += 1
      guard failures.isEmpty else { throw StayError(failures.removeFirst(), "No") }
      return request.side
    }
  }

  let source = Source()

  private func request(_ name: String = "a", side: Double = 350) throws -> PhotoRequest {
    let url = try #require(URL(string: "https://stays.example/photos/\(name).jpg"))
    return try #require(PhotoRequest(url: url, width: side, height: side / 1.2, displayScale: 3))
  }

  @Test func onlyAPhotoThatAServerKeepsIsAskedForAtASize() throws {
    let kept = String(repeating: "a", count: 32)
    #expect(
      try request(kept).download.absoluteString
        == "https://stays.example/photos/\(kept).jpg?size=1280")
    #expect(try request(kept, side: 72).download.query == "size=400")
    #expect(try request().download == request().url)
  }

  @Test(
    arguments: [
      (72.0, 3.0, 256), (350, 3, 1024), (350, 1, 512), (1366, 2, 2048), (.infinity, 2, 2048),
      (0, 3, nil), (.nan, 3, nil),
    ] as [(Double, Double, Int?)])
  func aPhotoIsDecodedAtAboutItsTilesSize(points: Double, scale: Double, side: Int?) throws {
    let url = try request().url
    #expect(
      PhotoRequest(url: url, width: points, height: points, displayScale: scale)?.side == side)
  }

  @Test func aPhotoThatScrollsBackIsThereAtOnce() async throws {
    let tile = PhotoModel(library: source.library)
    #expect(tile.text(for: try request()) == "loading")
    await tile.load(try request())
    tile.release()
    #expect(tile.text(for: try request()) == "1024")
    await PhotoModel(library: source.library).load(try request(side: 340))
    #expect(source.fetches == 1)
  }

  @Test func aTileKeepsItsPhotoWhileItGrowsButNeverShowsAnother() async throws {
    let tile = PhotoModel(library: source.library)
    await tile.load(try request(side: 90))
    #expect(tile.text(for: try request()) == "256")
    #expect(tile.text(for: try request("b", side: 90)) == "loading")
  }

  @Test func aFailureThatMayPassIsRetriedAtGrowingIntervals() async throws {
    let (tile, request) = (PhotoModel(library: source.library), try request())
    source.failures = Array(repeating: .unavailable, count: 7)
    source.onWait = { #expect(tile.text(for: request) == "failed") }
    await tile.load(request)
    #expect(source.waits == [1, 2, 4, 8, 16, 30, 30].map { Duration.seconds($0) })
    #expect(tile.text(for: request) == "1024")
  }

  @Test(arguments: [StayError.Kind.notFound, .unavailable])
  func aMissingPhotoOrATileThatHasGoneIsRetriedOnlyWhenItComesBack(kind: StayError.Kind)
    async throws
  {
    let tile = PhotoModel(library: source.library)
    source.failures = [kind]
    if kind == .unavailable { source.onWait = { throw CancellationError() } }
    await tile.load(try request())
    #expect(try tile.text(for: request()) == "failed" && source.fetches == 1)
    await tile.load(try request())
    #expect(tile.text(for: try request()) == "1024")
  }

  @Test func everyListingThatAModelHandsOutKnowsWhereItsPhotosAre() async throws {
    let phone = try Phone()
    let app = await phone.launch()
    let page = try await phone.reserve(.of(month: 6, 13, to: 18), in: app)
    let card = try #require(app.screens?.explore.offers.first { $0.id == page.id }).listing
    let sheet = page.booking.listing
    await page.reload()
    for listing in [card, sheet, page.listing] {
      for gallery in [Gallery(listing: listing), CardContent(listing: listing).gallery] {
        #expect(gallery.pictures.map(\.url?.absoluteString) == ["\(Phone.site)/photos/1.jpg"])
      }
    }
  }
}

extension PhotoModel<Int> {
  fileprivate func text(for request: PhotoRequest) -> String {
    switch state(for: request) {
    case .loading: "loading"
    case .failed: "failed"
    case .shown(let side): "\(side)"
    }
  }
}
