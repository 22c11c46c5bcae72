import StaybnbCore
import StaybnbImport

/// `staybnb export`
enum ExportCommand {
  private static let format = Parameter<ExportFormat>.option(
    "--format", "jsonl|geojson|csv", .choice, default: .jsonl, help: "The form to write")
  private static let photos = Parameter<String?>.option(
    "--photos", "FOLDER", .text,
    help: "Write kept photos to FOLDER/photos; give the folder that the export is saved in")

  static let command = Command(
    "export", summary: "Write every stay in the catalogue to standard output",
    parameters: [SharedParameters.database, format, photos],
    examples: ["staybnb export > stays.jsonl", "staybnb export --format csv > stays.csv"]
  ) { arguments in
    let store = try arguments.existingStore()
    let count = try Exporter(store: store, format: arguments[format]).run { try Console.write($0) }
    let currency = try store.settings().pricing.currency
    Console.note("Exported \(Wording.count(count, "stay")), with prices in \(currency).")
    let names = try store.photoNames()
    guard !names.isEmpty else { return }
    let kept = Wording.count(names.count, "photo")
    if let folder = arguments[photos] {
      Console.note("Wrote \(kept) to \(try PhotoExport.write(names, from: store, in: folder)).")
    } else {
      Console.note("The database keeps \(kept). To import into another, export with --photos.")
    }
  }
}
