import Foundation
import MapClustering
import Testing

@testable import StaybnbCore

struct OutlineTests {
  private func circle(radius: Double, corners: Int = 5000) throws -> [Coordinate] {
    try (0..<corners).map {
      let angle = 2 * Double.pi * Double($0) / Double(corners)
      return try Coordinate(latitude: radius * sin(angle), longitude: radius * cos(angle))
    }
  }

  @Test(arguments: [ZoomLevel(9), ZoomLevel(12), ZoomLevel(15)])
  func aSimplifiedRingIsLightAndStaysWithinAPoint(zoom: ZoomLevel) throws {
    let outline = try #require(Outline(name: "Round", shape: [[circle(radius: 0.05)]]))
    let ring = outline.simplified(for: .world, at: zoom).polygons[0][0]
    #expect(ring.count < 300)
    #expect(ring.first == ring.last)
    for (from, to) in zip(ring, ring.dropFirst()) {
      let middle = hypot(from.longitude + to.longitude, from.latitude + to.latitude) / 2
      #expect(0.05 - middle < Outline.degreesPerPoint(atZoom: zoom.value))
    }
  }

  @Test func theLabelKeepsOutOfAHole() throws {
    let rings = try [circle(radius: 0.05, corners: 40), circle(radius: 0.03, corners: 40)]
    let label = try #require(Outline(name: "Ring", shape: [rings])).label
    #expect((0.03...0.05).contains(hypot(label.latitude, label.longitude)))
  }

  @Test func aViewInsideAnOutlineGetsFewCornersAndIsStillEnclosed() throws {
    let outline = try #require(Outline(name: "Round", shape: [[circle(radius: 0.05)]]))
    let view = try BoundingBox(west: -0.001, south: -0.001, east: 0.001, north: 0.001)
    let ring = outline.simplified(for: view, at: ZoomLevel(18)).polygons[0][0]
    #expect(ring.count < 20)
    #expect(ring.crossings(at: 0.0005).sorted().map { $0 > 0 } == [false, true])
  }

  @Test func whatEnclosesNothingIsNoOutline() throws {
    let line = try circle(radius: 1, corners: 2)
    for shape in [[], [[]], [[[]]], [[line]], [[line + line]]] {
      #expect(Outline(name: "Flat", shape: shape) == nil)
    }
  }
}
