import MapClustering
import StaybnbCore

/// The places that a catalogue's locations name: each location, and each wider level of it.
struct PlaceDirectory: Sendable {
  /// Where the stays of one location, or of several, lie.
  private struct Tally {
    private(set) var count = 1
    /// Longitudes are kept as degrees east of this one, so that longitude 180 is no edge.
    private let meridian: Double
    private var sum: SIMD2<Double>
    private var least: SIMD2<Double>
    private var most: SIMD2<Double>

    init(_ point: Coordinate) {
      meridian = point.longitude
      sum = SIMD2(0, point.latitude)
      (least, most) = (sum, sum)
    }

    mutating func add(_ other: Tally) {
      let shift = SIMD2(Self.wrapped(other.meridian - meridian), 0)
      count += other.count
      sum += other.sum + shift * Double(other.count)
      least = pointwiseMin(least, other.least + shift)
      most = pointwiseMax(most, other.most + shift)
    }

    func place(levels: [String]) -> Place? {
      let mean = sum / Double(count)
      guard
        let middle = try? Coordinate(latitude: mean.y, longitude: Self.wrapped(meridian + mean.x)),
        let bounds = try? BoundingBox(
          west: Self.wrapped(meridian + least.x), south: least.y,
          east: Self.wrapped(meridian + most.x), north: most.y)
      else { return nil }
      return Place(
        name: levels[0], context: levels.dropFirst().joined(separator: ", "),
        query: levels.joined(separator: ", "), count: count, coordinate: middle, bounds: bounds)
    }

    private static func wrapped(_ degrees: Double) -> Double {
      abs(degrees) <= 180 ? degrees : degrees.remainder(dividingBy: 360)
    }
  }

  /// Most stays first, and the narrower of two equal places first.
  private let places: [Place]
  private var names = TextColumn()
  private var queries = TextColumn()

  init(_ columns: CatalogColumns) {
    var byLocation = [Tally?](repeating: nil, count: columns.locationNames.values.count)
    for (location, point) in zip(columns.locations, columns.coordinates) {
      if byLocation[Int(location)]?.add(Tally(point)) == nil {
        byLocation[Int(location)] = Tally(point)
      }
    }
    var tallies: [[String]: Tally] = [:]
    for case (let name, let tally?) in zip(columns.locationNames.values, byLocation) {
      let levels = Place.levels(of: name).prefix(6)
      for start in levels.indices {
        let key = Array(levels[start...])
        if tallies[key]?.add(tally) == nil { tallies[key] = tally }
      }
    }
    places = tallies.compactMap { $0.value.place(levels: $0.key) }.sorted {
      ($1.count, $1.context.utf8.count, $0.query) < ($0.count, $0.context.utf8.count, $1.query)
    }
    for place in places {
      names.append(place.name)
      queries.append(place.query)
    }
  }

  /// Places whose own name matches come before those that lie in a place that does.
  func places(matching text: String, in area: BoundingBox?, limit: Int) -> [Place] {
    let terms = SearchTerm.terms(in: text)
    var (named, within): ([Place], [Place]) = ([], [])
    for offset in places.indices where named.count < limit {
      guard area?.contains(places[offset].coordinate) ?? true,
        terms.allSatisfy({ queries.text(at: offset, has: $0) })
      else { continue }
      if terms.first.map({ names.text(at: offset, has: $0) }) ?? true {
        named.append(places[offset])
      } else if within.count < limit {
        within.append(places[offset])
      }
    }
    return Array((named + within).prefix(limit))
  }
}
