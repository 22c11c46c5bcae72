import StaybnbCore

/// The kind of building that a stay is drawn as.
enum Dwelling: CaseIterable {
  case townhouses, warehouse, hotel, house, farmhouse, aFrame, chalet, modernVilla, arcadedVilla
  case bungalow, beachHouse, tent, caravan, sailboat, houseboat, lighthouse, dome, treehouse
  case windmill, terracedBlock, hillTown, doorstep, decoHotel, porchHouse, turretHouse

  static func choices(for category: StayCategory?) -> [Dwelling] {
    category.flatMap { byCategory[$0] } ?? [.house, .townhouses, .porchHouse, .doorstep]
  }

  private static let byCategory: [StayCategory: [Dwelling]] = [
    .apartment: [.townhouses, .terracedBlock, .hillTown, .doorstep],
    .house: [.house, .porchHouse, .turretHouse], .cabin: [.aFrame, .chalet],
    .villa: [.modernVilla, .arcadedVilla], .beachfront: [.bungalow, .beachHouse],
    .countryside: [.farmhouse], .loft: [.warehouse], .room: [.townhouses, .doorstep, .turretHouse],
    .hotel: [.hotel, .decoHotel], .camping: [.tent, .caravan], .boat: [.sailboat, .houseboat],
    .unique: [.lighthouse, .dome, .treehouse, .windmill],
  ]

  static let byWord: [Substring: Dwelling] = [
    "frame": .aFrame, "chalet": .chalet, "log": .chalet, "bungalow": .bungalow, "bure": .bungalow,
    "tent": .tent, "yurt": .tent, "caravan": .caravan, "camper": .caravan, "sailboat": .sailboat,
    "yacht": .sailboat, "houseboat": .houseboat, "barge": .houseboat, "lighthouse": .lighthouse,
    "dome": .dome, "treehouse": .treehouse, "windmill": .windmill,
  ]

  /// Where it looks at home.
  var terrains: [Terrain] {
    switch self {
    case .terracedBlock, .decoHotel, .hillTown: [.city, .city, .coast]
    case .townhouses, .hotel, .doorstep: [.city, .city, .city, .coast, .mountains, .lake, .hills]
    case .warehouse: [.city]
    case .house, .turretHouse: [.hills, .hills, .mountains, .lake, .coast, .city]
    case .porchHouse: Terrain.allCases
    case .farmhouse: [.hills, .hills, .hills, .mountains]
    case .aFrame, .chalet, .treehouse: [.mountains, .mountains, .lake, .hills]
    case .modernVilla, .arcadedVilla: [.coast, .coast, .hills, .desert, .mountains]
    case .bungalow, .beachHouse, .lighthouse: [.coast]
    case .tent, .caravan, .dome: [.mountains, .lake, .desert, .hills, .coast]
    case .sailboat: [.coast, .lake]
    case .houseboat: [.city, .lake, .coast]
    case .windmill: [.hills]
    }
  }

  var floats: Bool { self == .sailboat || self == .houseboat }

  var hasPool: Bool { self == .modernVilla || self == .arcadedVilla }

  var linesAStreet: Bool {
    [.townhouses, .warehouse, .hotel, .terracedBlock, .hillTown, .doorstep, .decoHotel].contains(
      self)
  }

  var isTimbered: Bool {
    [.aFrame, .chalet, .treehouse, .bungalow, .sailboat, .houseboat, .caravan].contains(self)
  }

  var cooksIndoors: Bool {
    ![.tent, .caravan, .dome, .hotel, .decoHotel, .sailboat].contains(self)
  }
}
