import Foundation
import MapClustering

struct Stay: Identifiable {
  let id: Int
  let place: Coordinate
  let price: Int64
  let amenities: UInt64
}

struct Query {
  let box: BoundingBox
  let level: ZoomLevel
  let filter: ClusterFilter
}

/// The points and views that `workload.py` wrote to a folder, as rows of 64-bit floats.
struct Workload {
  let stays: [Stay]
  let queries: [Query]

  init(folder: URL) throws {
    func rows(_ name: String, of width: Int) throws -> some Collection<[Double]> {
      let numbers = try Data(contentsOf: folder.appendingPathComponent(name))
        .withUnsafeBytes { Array($0.bindMemory(to: Double.self)) }
      return (0..<numbers.count / width).lazy.map { Array(numbers[$0 * width..<($0 + 1) * width]) }
    }
    stays = try rows("points", of: 4).enumerated().map { id, row in
      try Stay(
        id: id, place: Coordinate(latitude: row[1], longitude: row[0]), price: Int64(row[2]),
        amenities: UInt64(row[3]))
    }
    queries = try rows("views", of: 8).map { row in
      try Query(
        box: BoundingBox(west: row[0], south: row[1], east: row[2], north: row[3]),
        level: ZoomLevel(row[4]),
        filter: ClusterFilter(values: Int64(row[5])...Int64(row[6]), requiredTags: UInt64(row[7])))
    }
  }
}
