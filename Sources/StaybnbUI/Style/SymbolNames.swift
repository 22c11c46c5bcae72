import StaybnbCore

/// The names of SF Symbols for the catalogue's words. All are in SF Symbols 4 or earlier.
enum SymbolNames {
  static func name(for category: StayCategory?) -> String {
    guard let category else { return "safari" }
    return categories[category] ?? "mappin.and.ellipse"
  }

  static func name(for amenity: Amenity?) -> String {
    amenity.flatMap { amenities[$0.id] } ?? "checkmark"
  }

  private static let categories: [StayCategory: String] = [
    .apartment: "building.2", .house: "house", .cabin: "house.lodge", .villa: "building.columns",
    .beachfront: "beach.umbrella", .countryside: "leaf", .loft: "stairs", .room: "bed.double",
    .hotel: "building", .camping: "tent", .boat: "sailboat", .unique: "sparkles",
  ]

  private static let amenities: [String: String] = [
    "wifi": "wifi", "kitchen": "fork.knife", "air-conditioning": "snowflake",
    "pool": "figure.pool.swim", "hot-tub": "drop", "parking": "car", "washer": "washer",
    "dryer": "dryer", "heating": "thermometer.medium", "workspace": "laptopcomputer", "tv": "tv",
    "pets": "pawprint", "self-check-in": "key", "dishwasher": "dishwasher",
    "fireplace": "fireplace", "balcony": "sun.max", "garden": "leaf", "bbq": "flame",
    "breakfast": "frying.pan", "gym": "dumbbell", "sauna": "humidity", "ev-charger": "bolt.car",
    "crib": "teddybear", "elevator": "arrow.up.arrow.down", "step-free": "figure.roll",
    "waterfront": "water.waves", "ski-in": "figure.skiing.downhill", "bathtub": "bathtub",
    "hair-dryer": "wind", "coffee": "cup.and.saucer",
  ]
}
