import Foundation
import StaybnbCore
import StaybnbTestSupport
import Testing

@testable import StaybnbServer

struct ScriptDataTests {
  @Test func scriptsSayExactlyTheSentencesThatTheyAreGiven() throws {
    let folder = URL(fileURLWithPath: #filePath + "/../../../Sources/StaybnbServer/Assets/js")
      .standardized
    var said = Set<String>()
    for path in try FileManager.default.subpathsOfDirectory(atPath: folder.path)
    where path.hasSuffix(".js") {
      let script = try String(contentsOf: folder.appendingPathComponent(path), encoding: .utf8)
      said.formUnion(script.matches(of: /say\("(\w+)"/).map { String($0.output.1) })
    }
    #expect(said == Set(ScriptData().sentences.keys))
  }

  @Test func scriptsKnowEveryParameterOfAFilter() throws {
    var filter = try StayFilter(
      text: "loft", category: .cabin, minPrice: 1, maxPrice: 2, guests: 3,
      amenities: [Amenity.allCases[0]], dates: .of(month: 6, 1, to: 3))
    (filter.children, filter.pets, filter.bedrooms) = (1, 1, 2)
    (filter.minTotal, filter.maxTotal) = (3, 4)
    let isUnset = { (property: Mirror.Child) in "\(property.value)" == "nil" }
    #expect(!Mirror(reflecting: filter).children.contains(where: isUnset))
    #expect(filter.parameters.items.map(\.name) == ScriptData().filters)
    #expect(try StayFilter(filter.parameters) == filter)
  }
}
