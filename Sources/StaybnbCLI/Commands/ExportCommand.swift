import StaybnbBackend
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
    let host = try arguments.existingHost()
    let count = try Exporter(host: host, format: arguments[format]).run { try Console.write($0) }
    let currency = try host.settings().pricing.currency
    Console.note("Exported \(Wording.count(count, "stay")), with prices in \(currency).")
    let photoCount = try host.photoCount()
    guard photoCount > 0 else { return }
    let kept = Wording.count(photoCount, "photo")
    if let folder = arguments[photos] {
      Console.note("Wrote \(kept) to \(try PhotoExport.write(from: host, in: folder)).")
    } else {
      Console.note("The database keeps \(kept). To import into another, export with --photos.")
    }
  }
}
