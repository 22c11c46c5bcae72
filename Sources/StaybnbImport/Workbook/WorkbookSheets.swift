import StaybnbCore

/// The sheets of a workbook that an import reads, each as a file of its own.
struct WorkbookSheets {
  private static let seasonNames = Vocabulary.keys(
    in: "season, rates, época, temporada, saison, stagion, seizoen")

  private(set) var files: [InputFile] = []
  private(set) var passedOver: [ImportReport.PassedOver] = []

  /// Takes the sheets that the host chose, or else each one that is shown and is a known table.
  init(_ workbook: Workbook, path: String, options: TableOptions) throws {
    let chosen = try Set(options.sheets.map { try Self.position(of: $0, in: workbook) })
    for (position, sheet) in workbook.sheets.enumerated() {
      let label = InputFile.label(path: path, sheet: sheet.name)
      guard chosen.isEmpty ? !sheet.isHidden : chosen.contains(position) else {
        let reason = chosen.isEmpty ? "it is hidden; --sheet reads it" : "--sheet names another"
        passedOver.append(.init(path: label, reason: reason))
        continue
      }
      do {
        files.append(
          try ImportError.naming(label) {
            let stream = try ByteStream(workbook.open(sheet))
            return try InputFile(stream, path: path, sheet: sheet.name, options: options)
          })
      } catch let unknown as InputFile.Unrecognised {
        guard chosen.isEmpty else { throw ImportError("\(label): \(unknown.reason)") }
        passedOver.append(.init(path: label, reason: unknown.reason))
      }
    }
    if files.isEmpty {
      let causes = zip(workbook.sheets, passedOver).prefix(5).map {
        "sheet \($0.name): \($1.reason)"
      }
      throw InputFile.Unrecognised(reason: causes.joined(separator: ". "), isNeedless: false)
    }
    guard chosen.isEmpty else { return }
    passOverSideSheets()
    try checkForRivals()
  }

  /// A host's list of bookings has a stay, two dates and a price too. So beside a sheet of stays,
  /// another is read unasked only where its name says that it holds seasons.
  private mutating func passOverSideSheets() {
    guard files.contains(where: { $0.kind == .listings }) else { return }
    files.removeAll { file in
      let key = TableHeader.key(file.sheet ?? "")
      if file.kind == .listings || Self.seasonNames.contains(where: key.hasPrefix) { return false }
      let format = type(of: file.format).name
      let reason = "it may not be what it looks like (\(format)); --sheet reads it"
      passedOver.append(.init(path: file.label, reason: reason))
      return true
    }
  }

  /// Of two sheets of one kind, one is often last year's.
  private func checkForRivals() throws {
    for file in files {
      let rivals = files.filter { $0.kind == file.kind }.compactMap(\.sheet)
      guard rivals.count > 1 else { continue }
      throw ReadError(
        "the sheets \(Wording.list(rivals)) are tables of one kind; name each sheet to read, "
          + "as in --sheet '\(rivals[0])'")
    }
  }

  private static func position(of choice: String, in workbook: Workbook) throws -> Int {
    let names = workbook.sheets.map(\.name)
    let byName = names.firstIndex { $0.lowercased().trimmed == choice.lowercased().trimmed }
    let byNumber = Int(choice).flatMap { (1...names.count).contains($0) ? $0 - 1 : nil }
    guard let position = byName ?? byNumber else {
      throw ReadError("--sheet names '\(choice)', but the workbook has \(Wording.list(names))")
    }
    return position
  }
}
