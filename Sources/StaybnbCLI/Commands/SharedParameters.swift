/// Flags that several commands take.
enum SharedParameters {
  static let database = Parameter.option(
    "--db", "PATH", .text, default: "staybnb.db", help: "The SQLite file that holds the catalogue")
}
