import StaybnbBackend

/// `staybnb backup`
enum BackupCommand {
  private static let path = Parameter.operand("PATH", .text, help: "A file that does not exist yet")

  static let command = Command(
    "backup", summary: "Copy the database as it is at one moment, also while serving",
    details: """
      The copy is a SQLite database like any other. To restore it, stop the server, move the
      database away with its -wal and -shm files, and put the copy in its place. For
      PostgreSQL, use 'staybnb copy' to fill a new database from it.
      """,
    parameters: [path, SharedParameters.database],
    examples: ["staybnb backup staybnb-$(date +%F).db"]
  ) { arguments in
    guard case .file(let file) = try DatabaseLocation(arguments[path]) else {
      throw UsageError("a backup is a file; to fill a PostgreSQL database, use 'staybnb copy'")
    }
    try arguments.existingHost().backUp(to: file)
    try Console.print("Backed up \(arguments.database) to \(file).")
  }
}
