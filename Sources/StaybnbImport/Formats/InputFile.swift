/// An open file whose format is known.
struct InputFile {
  /// Every format. The first that recognises a file reads it, and files are read in this order,
  /// so a format that refers to stays belongs below those that bring them.
  private static var formats: [any FileFormat.Type] {
    [InsideAirbnbListings.self, OwnListings.self, JSONLinesListings.self]
  }

  let path: String
  let stream: ByteStream
  let format: any FileFormat
  /// The format's place in the order of reading.
  let turn: Int

  init(path: String, tables: TableOptions) throws {
    self.path = path
    stream = try ByteStream.text(of: FileSource(path: path))
    let sample = try FileSample(stream, options: tables)
    for (turn, candidate) in Self.formats.enumerated() {
      guard let format = candidate.init(sample) else { continue }
      (self.format, self.turn) = (format, turn)
      return
    }
    throw ReadError(UnknownFormat.explanation(for: sample))
  }
}
