import Foundation
import StaybnbCore
import StaybnbStore
import StaybnbTestSupport
import Testing

struct SampleServiceTests {
  @Test func theSampleIsWrittenOnceToANewFolder() async throws {
    let scratch = try TemporaryCatalog(engine: .sqlite)
    let folder = scratch.folder.appendingPathComponent("Application Support/Staybnb")
    for _ in 1...2 {
      let overview = try await LocalStayService.sample(in: folder).overview()
      #expect((overview.isSample, overview.count) == (true, 5000))
    }
    let file = URL(fileURLWithPath: scratch.store.path)
    await #expect(throws: StayError.self) { try await LocalStayService.sample(in: file) }
  }
}
