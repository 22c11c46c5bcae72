import MapClustering
import Testing

struct CameraTests {
  let phone = ViewSize(width: 390, height: 844)

  @Test func framingGoesTheShortWayRoundLongitude180() throws {
    let camera = try #require(Camera.framing([place(-17, 178), place(-16, -179)], in: phone))
    #expect(abs(camera.center.longitude - 179.5) < 1e-9)
    #expect((3...4).contains(camera.bounds(in: phone).longitudeSpan))
  }

  @Test(arguments: [1, 2])
  func oneSpotIsCentredAtANeighbourhoodZoom(times: Int) throws {
    let stay = try place(38.71, -9.14)
    let camera = try #require(Camera.framing(repeatElement(stay, count: times), in: phone))
    let (x, y) = apart(camera.center, stay, at: 15)
    #expect(camera.zoom == 15 && max(x, y) < 0.001)
  }

  @Test func mostOfTheWorldIsFramedWithPadding() throws {
    let stays = try [place(-80, -100), place(0, 0), place(80, 100)]
    let insets = ViewInsets(top: 50, left: 50, bottom: 50, right: 50)
    let box = try #require(Camera.framing(stays, in: phone, insets: insets)).bounds(in: phone)
    #expect(stays.allSatisfy(box.contains))
    #expect(
      try BoundingBox(west: box.west, south: box.south, east: box.east, north: box.north) == box)
  }

  @Test func theCentreIsTheMiddleOfTheScreenAndNotOfTheLatitudes() throws {
    let camera = try #require(Camera.framing([place(40, 0), place(70, 0)], in: phone))
    #expect(abs(camera.center.latitude - 58) < 0.05)
  }

  @Test func thereIsNoCameraWithoutStaysOrRoom() {
    #expect(Camera.framing([], in: phone) == nil)
    #expect(Camera.framing(.world, in: phone, insets: ViewInsets(top: 422, bottom: 422)) == nil)
    for side in [0, -1, Double.nan, .infinity] {
      let view = ViewSize(width: side, height: side)
      #expect(Camera.framing(.world, in: view) == nil)
      #expect(Camera(showing: .world, in: view) == nil)
    }
  }

  @Test(arguments: 3..<20)
  func everyPinIsWholeAboveASheet(seed: Int) throws {
    var dice = Dice(seed: seed)
    let size = 60 / Double(seed * seed)
    let stays = try (0..<20).map { _ in
      try place(50 + dice.roll(0...size), (179 + dice.roll(0...size)).remainder(dividingBy: 360))
    }
    let insets = ViewInsets(left: 30, bottom: 400)
    let camera = try #require(Camera.framing(stays, in: phone, insets: insets))
    let offsets = stays.map { Camera.offset(from: camera.center, to: $0, atZoom: camera.zoom) }
    let gaps = offsets.flatMap { x, y -> [Double] in
      [195 + x - 32 - 30, 195 - x - 32, 422 + y - 18, 22 - y - 18]
    }
    #expect(abs(try #require(gaps.min())) < 0.001)
  }

  @Test func openingAClusterFramesItAtLeastOneLevelDeeper() throws {
    let wide = try BoundingBox(west: 0, south: 0, east: 40, north: 1)
    #expect(Camera.opening(wide, from: ZoomLevel(4), in: phone)?.zoom == 5)
    let street = try BoundingBox(west: 0, south: 0, east: 0.002, north: 0.001)
    let camera = try #require(Camera.opening(street, from: ZoomLevel(4), in: phone))
    #expect(camera.level.value == 17)
    #expect(Camera.opening(street, from: .deepest, in: phone)?.zoom == 19)
  }

  @Test(arguments: [3, 10.5, 12, 19, 21], [-9.14, 180])
  func aCameraIsRecoveredFromWhatItShows(zoom: Double, longitude: Double) throws {
    let camera = Camera(center: try place(38.71, longitude), zoom: zoom)
    let recovered = try #require(Camera(showing: camera.bounds(in: phone), in: phone))
    let (x, y) = apart(recovered.center, camera.center, at: Int(zoom))
    #expect(
      recovered.level == camera.level && abs(recovered.zoom - zoom) < 1e-6 && max(x, y) < 0.01)
  }

  @Test func aViewBiggerThanTheMapShowsTheWorld() throws {
    #expect(Camera(center: try place(10, 70), zoom: .nan).bounds(in: phone) == .world)
  }

  @Test func anOffsetGoesRightAndDownTheShortWay() throws {
    let (x, y) = Camera.offset(from: try place(0, 135), to: try place(-90, -135), atZoom: 1)
    #expect(x == 128 && abs(y - 256) < 0.001)
  }
}
