import Foundation

/// Mercator's `y` from a table of cubics, several times quicker than a sine and a logarithm, and
/// the same to a tenth of a ``GridPoint`` unit.
struct LatitudeTable {
  static let shared = LatitudeTable()

  private static var piecesForEachDegree: Double { 32 }

  /// For each piece north of the equator, a cubic's coefficients from the constant up.
  private let pieces: [SIMD4<Double>]

  private init() {
    let step = Double.pi / 180 / Self.piecesForEachDegree
    let count = Int(MercatorPoint.latitudeLimit * Self.piecesForEachDegree) + 1
    let turn = 2 * Double.pi
    func end(_ piece: Int) -> (value: Double, slope: Double) {
      let angle = Double(piece) * step
      return (asinh(tan(angle)) / turn, step / cos(angle) / turn)
    }
    // Each has the right value and slope at both its ends.
    pieces = (0..<count).map { (piece: Int) -> SIMD4<Double> in
      let (first, last) = (end(piece), end(piece + 1))
      let rise: Double = last.value - first.value
      let cube: Double = first.slope + last.slope - 2 * rise
      return SIMD4(first.value, first.slope, rise - first.slope - cube, cube)
    }
  }

  @inline(__always)
  func y(latitude: Double) -> Double {
    let place = min(abs(latitude), MercatorPoint.latitudeLimit) * Self.piecesForEachDegree
    let whole = place.wholePart
    let (piece, part) = (pieces[Int(whole.integer)], place - whole.value)
    let curve: Double = piece.z + part * piece.w
    let distance: Double = piece.x + part * (piece.y + part * curve)
    return 0.5 - Double(signOf: latitude, magnitudeOf: distance)
  }
}
