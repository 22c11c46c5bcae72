import Foundation
import MapClustering
import Testing

@testable import StaybnbCore

struct OutlineTests {
  @Test(arguments: [false, true])
  func aServedOuterRingRunsCounterclockwiseAndAHoleClockwise(isReversed: Bool) throws {
    let rings = try [(0.0, 4.0), (1, 2)].map { low, high in
      let corners = try [(low, low), (high, low), (high, high), (low, high)].map {
        try Coordinate(latitude: $1, longitude: $0)
      }
      return isReversed ? corners.reversed() : corners
    }
    let outline = try #require(Outline(name: "Square", shape: [rings]))
    let turns = outline.simplified(for: .world, at: ZoomLevel(12)).polygons[0].map { ring in
      let (out, on) = (
        SIMD2(ring[1].longitude - ring[0].longitude, ring[1].latitude - ring[0].latitude),
        SIMD2(ring[2].longitude - ring[1].longitude, ring[2].latitude - ring[1].latitude)
      )
      return out.x * on.y > out.y * on.x ? "left" : "right"
    }
    #expect(turns == ["left", "right"])
  }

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
