import Foundation

/// The files that an import's operands stand for.
struct InputFiles {
  private static let imageEndings: Set<String> = [
    "jpg", "jpeg", "png", "gif", "webp", "avif", "heic", "svg", "tif", "tiff", "bmp",
  ]

  /// In the order of reading, which the order of the operands does not change.
  private(set) var files: [InputFile] = []
  private(set) var passedOver: [ImportReport.PassedOver] = []
  private var seen = Set<String>()
  private let options: ImportOptions

  /// Throws where a named file is unusable, or nothing is left to read.
  init(operands: [String], options: ImportOptions) throws {
    self.options = options
    for operand in operands where !Self.isFolder(operand) { try add(operand, isNamed: true) }
    for folder in operands where Self.isFolder(folder) {
      for path in try Self.contents(of: folder) { try add(path, isNamed: false) }
    }
    guard !files.isEmpty else {
      let causes = passedOver.prefix(3).map { "\($0.path): \($0.reason)" }
      let none = "there is no file to import in \(operands.joined(separator: ", "))"
      throw ImportError(
        operands.isEmpty
          ? "no file was given" : causes.isEmpty ? none : causes.joined(separator: ". "))
    }
    // The last to speak of a stay wins, so that is the file with the most columns.
    files.sort { ($0.turn, $0.width, $0.path) < ($1.turn, $1.width, $1.path) }
  }

  private mutating func add(_ path: String, isNamed: Bool) throws {
    guard seen.insert(URL(fileURLWithPath: path).standardizedFileURL.path).inserted else { return }
    guard !Self.isFolder(path) else {
      return passedOver.append(.init(path: path, reason: "it is a folder within the folder"))
    }
    do {
      try ImportError.naming(path) { try open(path) }
    } catch let unknown as InputFile.Unrecognised {
      guard !isNamed || unknown.isNeedless else { throw ImportError("\(path): \(unknown.reason)") }
      passedOver.append(.init(path: path, reason: unknown.reason))
    }
  }

  private mutating func open(_ path: String) throws {
    let bytes = try ByteStream.unpacked(FileSource(path: path))
    guard try bytes.starts(with: ZipArchive.signature) else {
      let text = try bytes.text(encoding: options.encoding)
      return files.append(try InputFile(text, path: path, options: options.tables))
    }
    let start = Array(try bytes.peek(FileSample.size))
    guard let archive = try ZipArchive(bytes), let workbook = try Workbook(archive) else {
      throw InputFile.Unrecognised(
        reason: UnknownFormat.explanation(forZip: start), isNeedless: false)
    }
    let sheets = try WorkbookSheets(workbook, path: path, options: options.tables)
    files += sheets.files
    passedOver += sheets.passedOver
  }

  private static func isFolder(_ path: String) -> Bool {
    var isFolder: ObjCBool = false
    return FileManager.default.fileExists(atPath: path, isDirectory: &isFolder)
      && isFolder.boolValue
  }

  /// Without hidden files and images.
  private static func contents(of folder: String) throws -> [String] {
    guard let names = try? FileManager.default.contentsOfDirectory(atPath: folder) else {
      throw ImportError("\(folder): the folder cannot be read")
    }
    return names.sorted().filter { name in
      let ending = name.split(separator: ".").dropFirst().last?.lowercased() ?? ""
      return !name.hasPrefix(".") && !imageEndings.contains(ending)
    }.map { folder + (folder.hasSuffix("/") ? "" : "/") + $0 }
  }
}
