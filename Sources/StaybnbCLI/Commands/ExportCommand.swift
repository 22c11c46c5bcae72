import StaybnbCore
import StaybnbImport

/// `staybnb export`
enum ExportCommand {
  private static let format = Parameter<ExportFormat>.option(
    "--format", "jsonl|geojson|csv", .choice, default: .jsonl, help: "The form to write")

  static let command = Command(
    "export", summary: "Write every stay in the catalogue to standard output",
    parameters: [SharedParameters.database, format],
    examples: ["staybnb export > stays.jsonl", "staybnb export --format csv > stays.csv"]
  ) { arguments in
    let store = try arguments.existingStore()
    let count = try Exporter(store: store, format: arguments[format]).run { try Console.write($0) }
    let currency = try store.settings().pricing.currency
    Console.note("Exported \(Wording.count(count, "stay")), with prices in \(currency).")
  }
}
