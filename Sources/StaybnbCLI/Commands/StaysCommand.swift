/// `staybnb stays`
enum StaysCommand {
  private static let words = Parameter<[String]>.operands(
    "WORD", .text, count: 0...Int.max, help: "Only stays with these words in title or location")

  static let command = Command(
    "stays", summary: "List stays with their ids",
    parameters: [words, SharedParameters.database],
    examples: ["staybnb stays", "staybnb stays loft lisbon"]
  ) { arguments in
    let stays = try NamedStay.stays(
      matching: arguments[words].joined(separator: " "), in: arguments.existingStore()
    ) { "\($0.title) \($0.location ?? "")" }
    try NamedStay.table(stays).print(orNote: "No stays found.")
  }
}
