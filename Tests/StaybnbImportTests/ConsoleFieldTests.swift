import Foundation
import StaybnbCore
import StaybnbTestSupport
import Testing

@testable import StaybnbImport

/// What a host sets in the console, through export and import.
struct ConsoleFieldTests {
  private let bench: Workbench
  private let stays: [Listing]

  init() throws {
    bench = try Workbench()
    stays = try [
      .fixture {
        $0.photos = ["https://p.example/a.jpg", "https://p.example/b.jpg"].compactMap {
          URL(string: $0)
        }
        ($0.photoCaptions, $0.isUnlisted) = (
          ["https://p.example/b.jpg": "The \"view\", west"], true
        )
      },
      .fixture(2, at: (0, 0)) { $0.isUnlisted = true }, .fixture(3),
    ]
    try bench.database.write { [stays] in try $0.save(stays) }
  }

  @Test(arguments: ExportFormat.allCases) func captionsAndUnlistedStaysMoveToAnotherDatabase(
    format: ExportFormat
  ) throws {
    let other = try Workbench()
    try other.load(bench.export(format))
    #expect(try other.stays() == stays)
    #expect(try bench.load(bench.export(format)).unchanged == 3)
  }

  @Test func aHostsOwnFileKeepsThemUntilItsPhotosChange() throws {
    let row = "id,Price,Lat,Lon,Photos\n\(stays[0].id),99,38.711,-9.139,"
    try bench.load(row + "https://p.example/b.jpg")
    #expect(
      try bench.stays()[0].isUnlisted && bench.stays()[0].photoCaptions == stays[0].photoCaptions)
    try bench.load(row + "https://p.example/c.jpg")
    #expect(try bench.stays()[0].photoCaptions.isEmpty)
  }
}
