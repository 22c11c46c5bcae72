/// A real place in which the sample sets its fictional stays.
struct Destination {
  /// A real neighbourhood, as a disc that lies wholly on land.
  struct District {
    let name: String
    let latitude: Double
    let longitude: Double
    /// In metres.
    let radius: Double
    let terrain: Terrain

    init(
      _ name: String, _ latitude: Double, _ longitude: Double, _ radius: Double, _ terrain: Terrain
    ) {
      (self.name, self.latitude, self.longitude) = (name, latitude, longitude)
      (self.radius, self.terrain) = (radius, terrain)
    }
  }

  /// "City, Country".
  let name: String
  /// Its share of the stays, relative to the others.
  let weight: Int
  /// The nightly price of an ordinary flat for two, in dollars.
  let price: Double
  let isWarm: Bool
  /// Sorts of stay that it has beyond those of each district's terrain.
  var specialities: [StayKind] = []
  /// Hosts' first names, parted by spaces.
  let hosts: String
  /// What there is to do, to follow "You are well placed for".
  let draws: [String]
  let districts: [District]
  /// Quieter districts with a few stays each, which a map of the whole city shows as single pins.
  var outskirts: [District] = []
}

extension Destination.District {
  private static let metresPerDegree = 111_320.0

  /// A point in the disc, likelier near its centre, to six decimals.
  func spot(using random: inout SeededRandom) -> (latitude: Double, longitude: Double) {
    var (east, north) = (1.0, 1.0)
    while east * east + north * north > 1 {
      (east, north) = (random.number(-1...1), random.number(-1...1))
    }
    let reach = radius * random.number(0.45...1) / Self.metresPerDegree
    // A series for the cosine, as maths libraries differ in their last digit.
    let square = (latitude * .pi / 180) * (latitude * .pi / 180)
    let cosine = 1 - square / 2 * (1 - square / 12 * (1 - square / 30))
    func rounded(_ degrees: Double) -> Double { (degrees * 1e6).rounded() / 1e6 }
    return (rounded(latitude + north * reach), rounded(longitude + east * reach / cosine))
  }
}
