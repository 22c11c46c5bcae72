/// `staybnb backup`
enum BackupCommand {
  private static let path = Parameter.operand("PATH", .text, help: "A file that does not exist yet")

  static let command = Command(
    "backup", summary: "Copy the database as it is at one moment, also while serving",
    details: "The copy is a database like any other: to restore it, serve it with --db.",
    parameters: [path, SharedParameters.database],
    examples: ["staybnb backup backups/staybnb-$(date +%F).db"]
  ) { arguments in
    try arguments.existingStore().backUp(to: arguments[path])
    try Console.print("Backed up \(arguments[SharedParameters.database]) to \(arguments[path]).")
  }
}
