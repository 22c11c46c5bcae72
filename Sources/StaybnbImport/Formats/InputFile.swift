/// An open file whose format is known.
struct InputFile {
  /// No format reads the file.
  struct Unrecognised: Error {
    let reason: String
    /// Whether it is a known companion of a catalogue's files, with nothing of its own to give.
    let isNeedless: Bool
  }

  /// Every format. The first that recognises a file reads it, and files are read in this order,
  /// so a format that refers to stays belongs below those that bring them.
  private static var formats: [any FileFormat.Type] {
    [
      GeoJSONOutlines.self, GeoJSONListings.self, JSONArrayListings.self, JSONObjectListings.self,
      InsideAirbnbListings.self, OwnListings.self, JSONLinesListings.self,
      InsideAirbnbReviews.self, InsideAirbnbCalendar.self, SeasonTable.self,
    ]
  }

  let path: String
  /// The sheet's name, where it is one of a workbook.
  let sheet: String?
  let stream: ByteStream
  let format: any FileFormat
  /// The format's place in the order of reading.
  let turn: Int
  /// How many columns it has, if it is a table.
  let width: Int

  var kind: RowKind { type(of: format).rows }

  /// What messages call it.
  var label: String { Self.label(path: path, sheet: sheet) }

  static func label(path: String, sheet: String?) -> String {
    path + (sheet.map { " (sheet \($0))" } ?? "")
  }

  init(_ stream: ByteStream, path: String, sheet: String? = nil, options: TableOptions) throws {
    (self.stream, self.path, self.sheet) = (stream, path, sheet)
    let sample = try FileSample(stream, options: options)
    width = sample.headers.map(\.names.count).max() ?? 0
    if let reason = UnknownFormat.jsonExplanation(for: sample) {
      throw Unrecognised(reason: reason, isNeedless: false)
    }
    for (turn, candidate) in Self.formats.enumerated() {
      guard let format = candidate.init(sample) else { continue }
      (self.format, self.turn) = (format, turn)
      return
    }
    let needless = Self.whyNeedless(sample)
    throw Unrecognised(
      reason: needless ?? UnknownFormat.explanation(for: sample), isNeedless: needless != nil)
  }

  private static func whyNeedless(_ sample: FileSample) -> String? {
    guard let names = sample.headers.first?.names.filter({ !$0.isEmpty }) else { return nil }
    return switch names.map(TableHeader.key) {
    case ["listingid", "date"]:
      "it is the summary form of Inside Airbnb's reviews; their texts are in reviews.csv.gz"
    case ["neighbourhoodgroup", "neighbourhood"]:
      "it only names the neighbourhoods, as the listings do"
    default: nil
    }
  }
}
