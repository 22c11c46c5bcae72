import StaybnbBackend

/// `staybnb stays`
enum StaysCommand {
  private static let words = Parameter<[String]>.operands(
    "WORD", .text, count: 0...Int.max, help: "Only stays with these words in title or location")

  static let command = Command(
    "stays", summary: "List stays with their ids",
    parameters: [words, SharedParameters.database],
    examples: ["staybnb stays", "staybnb stays loft lisbon"]
  ) { arguments in
    let stays = try arguments.existingHost().stays(
      matching: arguments[words].joined(separator: " "))
    try TextTable(stays: stays).print(orNote: "No stays found.")
  }
}
