import Foundation
import MapClustering

/// The plain way, with no index: each query buckets every point in a dictionary. It does not keep
/// its buckets from overlapping.
enum Baseline {
  struct Bucket {
    var count = 0
    var lowestPrice = Int64.max
    var sum = SIMD2<Double>.zero
    var least = SIMD2<Double>(repeating: .infinity)
    var most = SIMD2<Double>(repeating: -.infinity)
  }

  static func buckets(of stays: [Stay], for query: Query) -> [Bucket] {
    let cells = 256 * exp2(Double(query.level.value)) / Footprint.standard.width
    var buckets: [SIMD2<Int>: Bucket] = [:]
    for stay in stays where query.box.contains(stay.place) {
      let place = SIMD2(stay.place.longitude, stay.place.latitude)
      let mercator = SIMD2(place.x / 360, asinh(tan(place.y * .pi / 180)) / (2 * .pi))
      let cell = SIMD2(Int(floor(mercator.x * cells)), Int(floor(mercator.y * cells)))
      buckets[cell, default: Bucket()].add(place, price: stay.price)
    }
    return Array(buckets.values)
  }
}

extension Baseline.Bucket {
  fileprivate mutating func add(_ place: SIMD2<Double>, price: Int64) {
    count += 1
    lowestPrice = min(lowestPrice, price)
    sum += place
    least = pointwiseMin(least, place)
    most = pointwiseMax(most, place)
  }
}
