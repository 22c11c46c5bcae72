import Foundation
import MapClustering

/// A neighbourhood, town or country that the catalogue's locations name.
public struct Place: Hashable, Sendable, Codable, Identifiable {
  /// Its own name, such as "Alfama".
  public let name: String
  /// The wider places that it lies in, such as "Lisbon, Portugal"; empty for the widest.
  public let context: String
  /// The search text that finds its stays.
  public let query: String
  /// How many stays it has.
  public let count: Int
  /// The middle of its stays.
  public let coordinate: Coordinate
  /// The area that holds its stays.
  public let bounds: BoundingBox

  /// Makes a place.
  public init(
    name: String, context: String, query: String, count: Int, coordinate: Coordinate,
    bounds: BoundingBox
  ) {
    self.name = name
    self.context = context
    self.query = query
    self.count = count
    self.coordinate = coordinate
    self.bounds = bounds
  }

  /// The search text, which no other place shares.
  public var id: String { query }

  /// The parts of a location, narrowest first.
  package static func levels(of location: String) -> [String] {
    location.split(separator: ",")
      .map { $0.trimmingCharacters(in: .whitespaces) }
      .filter { !$0.isEmpty }
  }
}
