import StaybnbBackend
import StaybnbCore

/// The columns of a host's table and what each is read as, for the host to correct.
package struct ColumnMatching {
  package struct Column {
    package let heading: String
    /// Its first few values.
    package let examples: [String]
    /// The name of what it is read as, among ``ColumnMatching/meanings``.
    package let meaning: String
    /// Whether its heading is an amenity's name, so that it can be read as yes and no.
    package let canBeTicks: Bool
  }

  /// The meaning of a column of yes and no for one amenity.
  package static let ticks = "ticks"
  package static let meanings = TableField.all.map { (name: $0.name, label: $0.label) }
  /// A wider table is left to its headings.
  private static let mostColumns = 150

  /// A workbook's sheets, and the one whose columns these are.
  package private(set) var sheets: [String] = []
  package private(set) var sheet: String?
  /// None where the file is not a host's own table of stays.
  package private(set) var columns: [Column] = []
  /// What makes an import read the columns in that way.
  package private(set) var choices: [ColumnChoice] = []

  /// Looks at the start of a file. `meanings` has what the host chose, by position. The others are
  /// as remembered for these headings, or as the headings say. A fault in the file gives no
  /// columns, and is left for the import to explain.
  package init(path: String, host: HostService, options: ImportOptions, meanings: [Int: String])
    throws
  {
    var tables = options.tables
    (tables.remembered, tables.forgetsColumns) = (try host.beginImport().columnChoices, false)
    do {
      guard
        let (stream, columns) = try table(at: path, encoding: options.encoding, options: tables),
        columns.header.names.count <= Self.mostColumns
      else { return }
      try match(columns, rows: columns.header.firstRows(of: stream), meanings: meanings)
    } catch is ReadError {
      return
    }
  }

  private mutating func table(at path: String, encoding: TextEncoding?, options: TableOptions)
    throws
    -> (ByteStream, TableColumns)?
  {
    let bytes = try ByteStream.unpacked(FileSource(path: path))
    guard try bytes.starts(with: ZipArchive.signature) else {
      return try Self.ownTable(in: bytes.text(encoding: encoding), options: options)
    }
    guard let archive = try ZipArchive(bytes), let workbook = try Workbook(archive) else {
      return nil
    }
    sheets = workbook.sheets.map(\.name)
    var best: (stream: ByteStream, columns: TableColumns)?
    for candidate in workbook.sheets
    where options.sheets.isEmpty ? !candidate.isHidden : options.sheets.contains(candidate.name) {
      guard
        let found = try Self.ownTable(in: ByteStream(workbook.open(candidate)), options: options),
        found.1.positions.count > best?.columns.positions.count ?? -1
      else { continue }
      (best, sheet) = (found, candidate.name)
    }
    return best
  }

  private static func ownTable(in stream: ByteStream, options: TableOptions) throws
    -> (ByteStream, TableColumns)?
  {
    let sample = try FileSample(stream, options: options)
    do {
      guard try InputFile(stream, path: "", options: options).format is OwnListings else {
        return nil
      }
    } catch is InputFile.Unrecognised {
      guard !sample.bytes.contains(0), !["{", "[", "<"].contains(sample.opening) else { return nil }
    }
    return OwnListings.likeliestColumns(in: sample).map { (stream, $0) }
  }

  private mutating func match(_ found: TableColumns, rows: [CSVRow], meanings: [Int: String]) {
    let header = found.header
    func field(at position: Int, in columns: TableColumns) -> TableField? {
      columns.positions.first { $0.value.contains(position) }?.key
    }
    func canBeTicks(_ position: Int) -> Bool {
      AmenityColumn(header.names[position], at: position) != nil
    }
    // Nil stands for ticks.
    let wanted: [TableField?] = header.names.indices.map { position in
      let name = meanings[position] ?? field(at: position, in: found)?.name ?? Self.ticks
      return TableField.all.first { $0.name == name } ?? (canBeTicks(position) ? nil : .leftOut)
    }
    columns = wanted.enumerated().map { position, field in
      Column(
        heading: header.label(position),
        examples: rows.lazy.compactMap { $0.value(at: position) }.prefix(2).map(
          Finding.Example.shortened),
        meaning: field?.name ?? Self.ticks, canBeTicks: canBeTicks(position))
    }
    // A field whose columns are as the headings say needs no choice, and is read as usual.
    let guess = TableColumns(header, choices: [], field: TableField.init)
    for field in TableField.all {
      let positions = wanted.indices.filter { wanted[$0] == field }
      guard Set(positions) != Set(guess.positions[field] ?? []) else { continue }
      choices += positions.filter {
        field != .leftOut || canBeTicks($0) || TableField(heading: header.names[$0]) != nil
      }.map { ColumnChoice(field, at: $0, in: header) }
    }
  }
}
