/// The phrases that sample stays are written from.
enum SampleWords {
  /// Something that a stay may have, and how a title boasts of it.
  struct Extra {
    let amenity: String
    let boast: String?
    let likelihood: @Sendable (StayKind, Destination) -> Double

    init(
      _ amenity: String, boast: String? = nil,
      _ likelihood: @escaping @Sendable (StayKind, Destination) -> Double
    ) {
      (self.amenity, self.boast, self.likelihood) = (amenity, boast, likelihood)
    }
  }

  static let extras = [
    Extra("Fast wifi") { kind, _ in kind.category == .camping ? 0.4 : 0.97 },
    Extra("Full kitchen") { kind, _ in kind.isRoom || kind.category == .camping ? 0 : 0.94 },
    Extra("Air conditioning") { kind, place in
      kind.category == .camping ? 0 : place.isWarm ? 0.8 : 0.25
    },
    Extra("Heating") { _, place in place.isWarm ? 0.15 : 0.97 },
    Extra("Private pool", boast: "a pool") { kind, place in
      kind.category == .villa ? 1 : kind.hasGrounds && place.isWarm ? 0.15 : 0
    },
    Extra("Hot tub", boast: "a hot tub") { kind, _ in kind.hasGrounds ? 0.22 : 0 },
    Extra("Sauna", boast: "a sauna") { kind, _ in kind.category == .cabin ? 0.3 : 0.01 },
    Extra("Indoor fireplace", boast: "a fireplace") { kind, place in
      kind.category == .cabin ? 1 : kind.category == .house && !place.isWarm ? 0.4 : 0
    },
    Extra("Garden", boast: "a garden") { kind, _ in kind.hasGrounds ? 0.6 : 0.05 },
    Extra("Private terrace", boast: "a terrace") { _, _ in 0.4 },
    Extra("Soaking tub", boast: "a deep bath") { kind, _ in kind.category == .camping ? 0 : 0.2 },
    Extra("Breakfast included", boast: "breakfast") { kind, _ in kind.isRoom ? 0.65 : 0.03 },
    Extra("Beach access") { kind, _ in kind.category == .beachfront ? 1 : 0 },
    Extra("Free parking") { kind, _ in kind.hasGrounds ? 0.85 : 0.15 },
    Extra("Barbecue") { kind, _ in kind.hasGrounds ? 0.55 : 0 },
    Extra("EV charger") { kind, _ in kind.hasGrounds ? 0.12 : 0 },
    Extra("Washing machine") { kind, _ in kind.isRoom || kind.category == .camping ? 0 : 0.7 },
    Extra("Dishwasher") { kind, _ in kind.bedrooms.upperBound > 1 ? 0.5 : 0 },
    Extra("Lift") { kind, _ in kind.category == .apartment || kind.category == .hotel ? 0.45 : 0 },
    Extra("Gym") { kind, _ in kind.category == .hotel ? 0.4 : 0 },
    Extra("Step-free access") { kind, _ in [.unique, .boat].contains(kind.category) ? 0 : 0.15 },
    Extra("Dedicated workspace") { _, _ in 0.4 },
    Extra("Smart TV") { kind, _ in kind.category == .camping ? 0 : 0.65 },
    Extra("Pets allowed") { _, _ in 0.25 },
    Extra("Self check-in") { _, _ in 0.55 },
    Extra("Coffee maker") { _, _ in 0.75 },
    Extra("Hair dryer") { _, _ in 0.7 },
    Extra("Travel cot") { _, _ in 0.22 },
  ]

  static let adjectives = [
    "Sunny", "Quiet", "Bright", "Cosy", "Airy", "Charming", "Peaceful", "Stylish", "Restful",
    "Colourful", "Elegant", "Snug", "Welcoming", "Light-filled", "Characterful", "Relaxed",
  ]

  /// Where a stay lies, to follow its name.
  static func settings(in terrain: Terrain) -> [String] {
    switch terrain {
    case .city: ["in the heart of the city", "on a leafy city street", "with city views"]
    case .coast: ["near the sea", "a stroll from the beach", "in the ocean breeze"]
    case .lake: ["above the lake", "with lake views", "a short walk from the lake"]
    case .mountains: ["with mountain views", "at the edge of the forest", "under the peaks"]
    case .hills: ["in the hills", "among the fields", "beside a meadow"]
    case .desert: ["under desert skies", "with desert views", "in the high desert"]
    }
  }

  static let welcomes = [
    "Fresh linen and towels are ready when you arrive.",
    "We leave a handwritten guide to the places we love.",
    "Message us at any time: we are never far away.",
    "Tell us when you arrive, and we will have the lights on.",
  ]

  static let guests = [
    "Amara", "Ben", "Carla", "Dmitri", "Elif", "Farah", "Gustav", "Hana", "Ivan", "Jun", "Kofi",
    "Laura", "Mehdi", "Nina", "Omar", "Paula", "Quinn", "Rohan", "Sara", "Tomás", "Uma", "Vera",
    "Will", "Xin", "Yara", "Zoë",
  ]

  /// How a review opens, given the host's and the district's names.
  static let praise: [@Sendable (String, String) -> String] = [
    { host, _ in "\(host) thought of everything." },
    { host, _ in "\(host) answered every question within minutes." },
    { host, _ in "A lovely place, and \(host)'s tips made the trip." },
    { host, _ in "We had the warmest welcome from \(host)." },
    { _, district in "The perfect base for \(district)." },
    { _, district in "We fell for \(district) on the first evening." },
    { _, _ in "Even better than we had hoped." },
    { _, _ in "Spotless, calm and full of light." },
    { _, _ in "We slept better than we do at home." },
    { _, _ in "It felt like ours within an hour." },
    { _, _ in "Just as described, and easy to find." },
    { _, _ in "You can tell that this place is loved." },
  ]

  static let delights = [
    "We are already planning to come back.", "I wish we had booked a longer stay.",
    "Mornings here were the best part of our holiday.", "Arriving could not have been simpler.",
    "I have told all my friends about it.", "The bed deserves a review of its own.",
    "Worth every penny.", "It was hard to hand back the key.",
  ]

  static let quibbles = [
    "The shower takes a while to warm up.", "Light sleepers may want earplugs.",
    "There is not much room for big suitcases.", "The curtains let in the early sun.",
    "We could have used another towel or two.",
  ]
}
