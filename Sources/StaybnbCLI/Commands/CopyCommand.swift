import StaybnbBackend
import StaybnbCore

/// `staybnb copy`
enum CopyCommand {
  private static let target = Parameter<String?>.option(
    "--to", "PATH|URL", .text, help: "A new SQLite file, or an empty PostgreSQL database")

  static let command = Command(
    "copy", summary: "Move everything between SQLite and PostgreSQL, either way",
    details: """
      Stop the servers first: what they write afterwards is not copied. Every table is read
      back and compared before anything is kept. The source is left as it is.
      """,
    parameters: [SharedParameters.database, target],
    examples: [
      "staybnb copy --to postgresql://staybnb@db.example.com/staybnb",
      "staybnb copy --db postgresql://staybnb@db.example.com/staybnb --to staybnb.db",
    ]
  ) { arguments in
    let target = try DatabaseLocation(arguments.required(target))
    let source = try arguments.existingHost()
    let (rows, isOutdated) = try target.withDatabase {
      try source.copy(to: HostService(database: $0))
    }
    let (stays, bookings, photos) = (
      Wording.count(rows["stays"] ?? 0, "stay"), Wording.count(rows["bookings"] ?? 0, "booking"),
      Wording.count(rows["photos"] ?? 0, "photo")
    )
    try Console.print("Copied \(stays), \(bookings) and \(photos) to \(target).")
    try Console.print(
      "Checked \(Wording.count(rows.values.reduce(0, +), "row")) in \(rows.count) tables.")
    if isOutdated {
      Console.note(
        "warning: the source changed meanwhile, and the copy may lack that; stop its servers, and copy again"
      )
    }
  }
}
