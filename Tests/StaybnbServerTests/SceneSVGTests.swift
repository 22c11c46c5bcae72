import Foundation
import StaybnbCore
import StaybnbScenes
import Testing

@testable import StaybnbServer

#if canImport(FoundationXML)
  import FoundationXML
#endif

struct SceneSVGTests {
  @Test(arguments: 0..<StayScene.galleryCount)
  func aSceneIsWellFormedWithOneElementForEachShape(index: Int) throws {
    for listing in SampleCatalog(count: 4) {
      let scene = StayScene(listing: listing, index: index)
      let svg = SceneSVG.render(scene)
      let root = try #require(try XMLDocument(xmlString: svg).rootElement())
      #expect(root.attributes?.first { $0.name == "viewBox" }?.stringValue == "0 0 800 600")
      #expect(
        root.attributes?.first { $0.name == "preserveAspectRatio" }?.stringValue == "xMidYMid slice"
      )
      #expect(root.childCount == scene.shapes.count + 1)
      #expect(!svg.contains("style"))
      #expect(svg.utf8.count < 100_000)
    }
  }

  @Test func everyGradientThatIsUsedIsDefined() {
    let svg = SceneSVG.render(StayScene(category: .boat, colors: [], seed: 3, index: 0))
    func names(after opening: String) -> Set<Substring> {
      Set(svg.components(separatedBy: opening).dropFirst().map { $0.prefix(while: \.isNumber) })
    }
    #expect(names(after: "url(#g").count > 3)
    #expect(names(after: "url(#g") == names(after: "id=\"g"))
  }
}
