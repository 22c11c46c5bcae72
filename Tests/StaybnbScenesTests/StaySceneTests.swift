import StaybnbCore
import Testing

@testable import StaybnbScenes

struct StaySceneTests {
  private static let categories: [StayCategory?] = [
    .apartment, .house, .cabin, .villa, .beachfront, .countryside, .loft, .room, .hotel, .camping,
    .boat, .unique, StayCategory("igloo"), nil,
  ]

  private func scene(_ colors: [String] = [], seed: UInt64 = 1, index: Int = 0) -> StayScene {
    StayScene(category: .house, colors: colors, seed: seed, index: index)
  }

  /// Browsers cache scenes, and guests know a stay by them, so a seed must keep its pictures.
  @Test func aStayKeepsItsPicturesFromOneRunToTheNext() {
    let views = (0..<StayScene.galleryCount).map { scene(index: $0).shapes }
    #expect(views.map(\.count) == [110, 99, 90, 114, 59])
    #expect(
      views.map { $0.last?.colors.first?.hex } == [
        "#1d494d", "#ffffff", "#e9a0a0", "#c2888e", "#ffe6a3",
      ])
  }

  @Test func otherStaysAndOtherViewsArePaintedDifferently() {
    func paints(_ scene: StayScene) -> Set<String> {
      Set(scene.shapes.flatMap(\.colors).map(\.hex))
    }
    #expect(Set((0..<20).map { paints(scene(seed: $0)) }).count == 20)
    #expect(Set((0..<StayScene.galleryCount).map { paints(scene(index: $0)) }).count == 5)
  }

  @Test(arguments: [(5, 0), (-1, 4), (Int.max, 2), (Int.min, 2)])
  func anIndexWrapsAroundTheGallery(index: Int, view: Int) {
    #expect(scene(index: index) == scene(index: view))
  }

  @Test func junkColoursAreIgnored() {
    #expect(scene(["", "#", "red", "#12345", "+12345", "#ＡＢＣ", "\"><script>"]) == scene())
    #expect(scene(["junk", "#c64"]) == scene(["CC6644"]))
  }

  @Test func theStaysOwnColourPaintsItsSofa() {
    let colors = scene(["#3f6fb5"], index: 1).shapes.flatMap(\.colors)
    #expect(colors.contains { $0.hex == "#3f6fb5" })
  }

  @Test(arguments: categories)
  func everyViewIsMadeOfDrawableShapes(category: StayCategory?) {
    let canvas = SceneShape.Box(x: 0, y: 0, width: StayScene.width, height: StayScene.height)
    let palettes = [[], ["#000", "#fff"], ["#0f0", "#f0f"]]
    for seed in 0..<6 {
      for index in 0..<StayScene.galleryCount {
        let shapes = StayScene(
          category: category, colors: palettes[seed % 3], seed: UInt64(seed), index: index
        ).shapes
        #expect((30...1_500).contains(shapes.count))
        #expect(shapes.allSatisfy { $0.isDrawable })
        if index == 0 { #expect(shapes.first?.outline == .rectangle(canvas, cornerRadius: 0)) }
      }
    }
  }

  @Test(arguments: [
    ("Treehouse in the forest", Dwelling.treehouse, Terrain.mountains),
    ("Dome under desert skies", .dome, .desert),
    ("LIGHTHOUSE downtown", .lighthouse, .coast),
  ])
  func theTitleChoosesTheBuildingAndAFittingLandscape(
    title: String, dwelling: Dwelling, terrain: Terrain
  ) {
    var listing = SampleCatalog()[0]
    listing.title = title
    for seed in 0..<UInt64(10) {
      let look = Look(
        category: .unique, colors: [], seed: seed, surroundings: Surroundings(of: listing))
      #expect(look.dwelling == dwelling)
      #expect(look.terrain == terrain)
    }
  }

  @Test func everyBuildingBelongsToSomeCategory() {
    #expect(Set(Self.categories.flatMap(Dwelling.choices)) == Set(Dwelling.allCases))
  }
}

extension SceneShape {
  fileprivate var colors: [SceneColor] {
    switch fill {
    case .solid(let color): [color]
    case .gradient(let gradient): gradient.colors
    case nil: stroke.map { [$0.color] } ?? []
    }
  }

  fileprivate var isDrawable: Bool {
    let components = colors.flatMap { [$0.red, $0.green, $0.blue, $0.opacity] }
    guard !components.isEmpty, components.allSatisfy({ (0...1).contains($0) }) else { return false }
    switch outline {
    case .ellipse(let box), .rectangle(let box, _):
      return box.width > 0 && box.height > 0 && (box.x + box.y).isFinite
    case .path(let steps):
      guard case .move(let start) = steps.first else { return false }
      return steps.count > 1 && (start.x + start.y).isFinite
    }
  }
}
