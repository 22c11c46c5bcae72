/// A sort of sample stay: what it is called, how big it comes and what it costs.
struct StayKind {
  let category: StayCategory
  let nouns: [String]
  let bedrooms: ClosedRange<Int>
  /// Relative to a flat of the same size.
  let price: Double
  /// A sentence about its character.
  let notes: [String]

  init(
    _ category: StayCategory, _ nouns: [String], bedrooms: ClosedRange<Int>, price: Double,
    _ notes: String...
  ) {
    (self.category, self.nouns, self.bedrooms) = (category, nouns, bedrooms)
    (self.price, self.notes) = (price, notes)
  }

  /// Whether guests have a room rather than a whole place.
  var isRoom: Bool { category == .room || category == .hotel }

  var hasGrounds: Bool { !isRoom && ![.apartment, .loft, .boat].contains(category) }

  /// What a terrain has. The commoner sorts are listed more than once.
  static func found(in terrain: Terrain) -> [StayKind] {
    switch terrain {
    case .city: [flat, flat, flat, flat, flat, loft, loft, room, room, hotel, house]
    case .coast: [beachHouse, beachHouse, beachHouse, bungalow, villa, villa, flat, house, hotel]
    case .lake: [cabin, cabin, chalet, house, house, flat, hotel, dome]
    case .mountains: [cabin, cabin, cabin, chalet, chalet, flat, house, hotel, camp, treehouse]
    case .hills: [farm, farm, farm, farm, villa, villa, house, room, camp, treehouse]
    case .desert: [house, villa, villa, camp, camp, dome]
    }
  }

  static let flat = StayKind(
    .apartment, ["flat", "apartment"], bedrooms: 0...3, price: 1,
    "Tall windows keep it bright until evening.", "It faces a courtyard, so nights are quiet.",
    "We restored the old floors and kept the rest simple.")
  static let loft = StayKind(
    .loft, ["loft", "warehouse loft", "artist's loft"], bedrooms: 1...2, price: 1.25,
    "It was once a print works, and still has the brick and beams.",
    "Steel windows run the length of one big, high room.")
  static let room = StayKind(
    .room, ["room", "guest room", "attic room"], bedrooms: 1...1, price: 0.5,
    "We live here too, and are glad to share our favourite places.",
    "The room is at the back of our home and has its own key.")
  static let hotel = StayKind(
    .hotel, ["hotel room", "hotel suite", "guesthouse room"], bedrooms: 1...1, price: 1.1,
    "We are a family-run house of twelve rooms.",
    "Rooms are made up daily, and we can keep your bags.")
  static let house = StayKind(
    .house, ["house", "home", "family house"], bedrooms: 2...4, price: 1.05,
    "There is a long table for dinners together.", "The shelves are full of books and board games.")
  static let villa = StayKind(
    .villa, ["villa"], bedrooms: 2...5, price: 1.7,
    "The living room opens wide to the pool.", "Days here move between the pool and the shade.")
  static let beachHouse = StayKind(
    .beachfront, ["beach house", "beach cottage"], bedrooms: 1...4, price: 1.45,
    "Rinse off the sand in the outdoor shower.", "Towels, boards and a parasol wait by the door.")
  static let bungalow = StayKind(
    .beachfront, ["bungalow", "beach bungalow"], bedrooms: 1...2, price: 1.2,
    "A hammock hangs in the shade of the roof.", "Leave the shutters open and hear the waves.")
  static let cabin = StayKind(
    .cabin, ["cabin", "log cabin", "A-frame"], bedrooms: 1...3, price: 1.05,
    "It smells of cedar, and the log pile is always full.", "Wool blankets wait by the fire.")
  static let chalet = StayKind(
    .cabin, ["chalet"], bedrooms: 2...5, price: 1.35,
    "There is a warm room for boots and wet coats.", "Old timber walls surround a big open hearth.")
  static let farm = StayKind(
    .countryside, ["farmhouse", "cottage", "farm stay"], bedrooms: 1...4, price: 0.95,
    "Help yourself to eggs and whatever is ripe.", "Thick walls keep it cool through the afternoon."
  )
  static let camp = StayKind(
    .camping, ["bell tent", "caravan", "camper"], bedrooms: 1...1, price: 0.55,
    "It is camping with real mattresses and a hot shower.", "Evenings end around the fire pit.")
  static let houseboat = StayKind(
    .boat, ["houseboat", "barge"], bedrooms: 1...2, price: 1.3,
    "Ducks pass the window at breakfast.", "She carried grain for sixty years before we moored her."
  )
  static let dome = StayKind(
    .unique, ["dome", "stargazing dome"], bedrooms: 1...1, price: 1.4,
    "You can watch the night sky from the pillow.", "One whole side is window.")
  static let treehouse = StayKind(
    .unique, ["treehouse"], bedrooms: 1...1, price: 1.5,
    "We built it by hand, five metres up.", "Birdsong is the only alarm clock.")
}
