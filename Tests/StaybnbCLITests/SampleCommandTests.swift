import Foundation
import StaybnbCore
import Testing

@testable import StaybnbCLI

struct SampleCommandTests {
  private func pieces(of catalog: SampleCatalog) throws -> [Data] {
    var pieces: [Data] = []
    try SampleCommand.write(catalog) { pieces.append($0) }
    return pieces
  }

  @Test func eachLineReadsBackAsItsStay() throws {
    let catalog = SampleCatalog(count: 100, seed: 7)
    let pieces = try pieces(of: catalog)
    let lines = Data(pieces.joined()).split(separator: UInt8(ascii: "\n"))
    #expect(try lines.map { try JSONDecoder().decode(Listing.self, from: $0) } == Array(catalog))
    #expect((2...5).contains(pieces.count))
  }

  @Test func noStaysGiveNoOutput() throws {
    #expect(try pieces(of: SampleCatalog(count: 0)).joined().isEmpty)
  }

  @Test func anEndlessCatalogueStopsWhenItsReaderLeaves() {
    #expect(throws: Console.OutputClosed.self) {
      try SampleCommand.write(SampleCatalog(count: .max)) { _ in throw Console.OutputClosed() }
    }
  }
}
