import StaybnbCore

extension Icon {
  /// The category's own icon, or a key for a category that has none.
  init(category: StayCategory) {
    self.init(Self.categories[category] ?? Self.keyOutline)
  }

  private static let keyOutline =
    "M3 16a4.5 4.5 0 1 0 9 0 4.5 4.5 0 1 0-9 0M10.8 12.8L20 3.5M17.5 6l3 3M14.5 9l2 2"

  private static let categories: [StayCategory: String] = [
    .apartment: "M2 21h20M5 21V3h10v18M15 9h4.5v12M8.5 7h3M8.5 10.5h3M8.5 14h3M10 21v-3.5",
    .house: "M2.5 11.5L12 3.5l9.5 8M5 9.5V21h14V9.5M10 21v-6h4v6M16.5 7V4H19v5",
    .cabin: "M2 21h20M3.5 21L13.2 2.5M20.5 21L10.8 2.5M8 12.5h8M10 21v-5h4v5",
    .villa: "M2 21h20M2.5 9.5L12 3.5l9.5 6zM4.5 9.5V21M19.5 9.5V21"
      + "M8.5 21v-4.5a3.5 3.5 0 0 1 7 0V21",
    .beachfront: "M3.5 12a8.3 8.3 0 0 1 16-4.3zM11.5 9.9l2.1 7.6"
      + "M2 20.5q2.5-2.5 5 0t5 0 5 0 5 0",
    .countryside:
      "M3.5 21V11l3-5.5L12 3l5.5 2.5 3 5.5v10zM8 21v-8h8v8M8 13l8 8M16 13l-8 8M11 8.5h2",
    .loft: "M2 21h20M3.5 21V8l17-5v18M8 17v-5a4 4 0 0 1 8 0v5zM12 8v9M8 13h8",
    .room: "M3 20v-6a2 2 0 0 1 2-2h14a2 2 0 0 1 2 2v6M3 17.5h18M5 12V6.5A1.5 1.5 0 0 1 6.5 5h11"
      + "A1.5 1.5 0 0 1 19 6.5V12M8 12V9h8v3M12 9v3",
    .hotel: "M3 20h18M4 16.5a8 8 0 0 1 16 0zM12 8.5v-3M9.5 5.5h5",
    .camping: "M1.5 20.5h21M3 20.5L12 7l9 13.5M8.5 20.5L12 14l3.5 6.5M12 7V2.5l4 1.3-4 1.4",
    .boat: "M3 16.5h18L18 21H6zM11 16.5V2.5c4.5 2.5 7 6 8 11h-8M8 7l-3.5 6.5H8z",
    .unique: "M10 5c.7 5 3 7.3 8 8-5 .7-7.3 3-8 8-.7-5-3-7.3-8-8 5-.7 7.3-3 8-8zM18.5 3v5M16 5.5h5",
  ]
}
