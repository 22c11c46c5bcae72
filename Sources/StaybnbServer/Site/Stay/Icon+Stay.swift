import StaybnbCore

extension Icon {
  static let share = Icon("M12 15V3.5M8 7l4-4 4 4M5 12v8.5h14V12")
  static let grid = Icon("M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z")
  static let person = Icon("M8 7.5a4 4 0 1 0 8 0 4 4 0 1 0-8 0M4.5 21c0-8 15-8 15 0")
  static let door = Icon("M3 21h18M6 21V3h12v18M14.5 12v1")
  static let bath = Icon(
    "M2.5 12h19M4 12v3a4 4 0 0 0 4 4h8a4 4 0 0 0 4-4v-3M6 12V6a2.5 2.5 0 0 1 5 0M7 19v2M17 19v2")
  static let moon = Icon("M20 14.5A8.5 8.5 0 1 1 9.5 4 7 7 0 0 0 20 14.5z")
  static let document = Icon("M5 3h10l4 4v14H5zM8.5 11h7M8.5 15h7")
  static let calendar = Icon("M4 5.5h16v15H4zM4 10h16M8.5 3v4.5M15.5 3v4.5")
  static let tag = Icon("M3.5 3.5h8l9 9-8 8-9-9zM8 7.9v.2")
  static let receipt = Icon(
    "M5 3h14v18l-3.5-2-3.5 2-3.5-2L5 21zM9 14.5l6-6M9.2 8.6v.2M14.8 14.2v.2")
  static let paw = Icon(
    "M12 12c-3 0-7 7-3.5 8 1.5.3 2-.7 3.5-.7s2 1 3.5.7c3.5-1-.5-8-3.5-8z"
      + "M4 10l.7 2M9 5l.3 2.5M15 5l-.3 2.5M20 10l-.7 2")

  /// The icon of the amenity that a host's words name, or a tick.
  init(amenityNamed words: String) {
    let known = Amenity.recognised(in: words).lazy.compactMap { Self.amenities[$0.id] }.first
    self.init(known ?? "M5 12.5l4.5 4.5L19 7.5")
  }

  private static let waves = "M2 19.5q2.5-2.5 5 0t5 0 5 0 5 0"
  private static let machine = "M4.5 3h15v18h-15zM4.5 7.5h15"
  private static let drum = "M8.5 14a3.5 3.5 0 1 0 7 0 3.5 3.5 0 1 0-7 0"
  private static let steam = "M8 3q-2 2 0 3.5t0 3M12 3q-2 2 0 3.5t0 3M16 3q-2 2 0 3.5t0 3"
  private static let cup =
    "M4 9h13v6a5 5 0 0 1-5 5H9a5 5 0 0 1-5-5zM17 10.5h1a2.5 2.5 0 0 1 0 5h-1M8 3v3M13 3v3"

  private static let amenities: [String: String] = [
    "wifi":
      "M2.5 9a14 14 0 0 1 19 0M5.7 12.7a9.3 9.3 0 0 1 12.6 0M9 16.3a4.5 4.5 0 0 1 6 0M12 19.5v.2",
    "kitchen": "M5 3v5a3 3 0 0 0 6 0V3M8 3v18M19 21V3c-3 1.5-4 6-4 11h4",
    "air-conditioning":
      "M12 2.5v19M3.8 7.2l16.4 9.6M3.8 16.8l16.4-9.6M9.5 4L12 6.5 14.5 4M9.5 20l2.5-2.5 2.5 2.5",
    "pool": "M8 15.5V5.5a2 2 0 0 1 4 0M15 15.5V5.5a2 2 0 0 1 4 0M8 9h7M8 13h7" + waves,
    "hot-tub": "M3 13h18l-1.5 8h-15z" + steam,
    "sauna": "M3 14h18v3H3zM6 17v4M18 17v4" + steam,
    "parking": "M3.5 3.5h17v17h-17zM9.5 17V7.5H13a2.8 2.8 0 0 1 0 5.6H9.5",
    "washer": machine + drum,
    "dryer": machine + drum,
    "dishwasher": machine + "M9 12v5M12 12v5M15 12v5",
    "heating": "M9.5 14V5a2.5 2.5 0 0 1 5 0v9a4.2 4.2 0 1 1-5 0zM12 10v7",
    "workspace": "M5 5.5h14V16H5zM2.5 19h19",
    "tv": "M3 5h18v12H3zM8 20.5h8",
    "pets": paw.outline,
    "self-check-in": "M5 10.5h14V21H5zM8 10.5V7a4 4 0 0 1 8 0v3.5M12 14.5v2.5",
    "fireplace":
      "M12 2.5c1 4.5 6.5 6.5 6.5 12a6.5 6.5 0 0 1-13 0c0-2 1-4 2.5-5 .3 1.5 1 2.3 2 2.5-.5-4 0-7 2-9.5z",
    "balcony": "M3 13h18M3 21h18M5 13v8M9.7 13v8M14.3 13v8M19 13v8M7 13V3h10v10",
    "garden": "M4 20l10-10M6.5 17.5C3 9 10 4 20 4c0 10-5 17-13.5 13.5z",
    "bbq": "M4.5 9h15a7.5 7 0 0 1-15 0zM9 15.5L6.5 21M15 15.5l2.5 5.5M9 3v3M15 3v3M12 3v3",
    "breakfast": cup,
    "coffee": cup,
    "gym": "M2.5 10v4M6 7v10M18 7v10M21.5 10v4M6 12h12",
    "ev-charger": "M13.5 2.5L5 13.5h6l-.5 8 8.5-11h-6z",
    "crib": "M4 4v17M20 4v17M4 8h16M4 17h16M8 8v9M12 8v9M16 8v9",
    "elevator": "M4.5 3h15v18h-15zM9 10l3-3 3 3M9 14l3 3 3-3",
    "step-free": "M2.5 20h19v-8zM6 11l8-4M11 5.5L14 7l-1 3",
    "waterfront": "M7 14a5 5 0 0 1 10 0M2.5 14h19M12 3.5v2M4.5 6.5L6 8M19.5 6.5L18 8" + waves,
    "ski-in": "M2 20L9.5 5l5 9.5L17 11l5 9zM6.5 11l3 2 2.5-3",
    "bathtub": bath.outline,
    "hair-dryer":
      "M3 8h11a2.5 2.5 0 1 0-2.5-2.5M3 12h15.5A2.5 2.5 0 1 0 16 9.5M3 16h9a2.5 2.5 0 1 1-2.5 2.5",
  ]
}
