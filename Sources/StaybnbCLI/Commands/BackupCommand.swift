import StaybnbBackend

/// `staybnb backup`
enum BackupCommand {
  private static let path = Parameter.operand("PATH", .text, help: "A file that does not exist yet")

  static let command = Command(
    "backup", summary: "Copy the database as it is at one moment, also while serving",
    details: """
      The copy is a database like any other. To restore it, stop the server, move the
      database away with its -wal and -shm files, and put the copy in its place.
      """,
    parameters: [path, SharedParameters.database],
    examples: ["staybnb backup staybnb-$(date +%F).db"]
  ) { arguments in
    try arguments.existingHost().backUp(to: arguments[path])
    try Console.print("Backed up \(arguments.databasePath) to \(arguments[path]).")
  }
}
