import StaybnbCore

extension PhotoName: SQLBindable { var sqlValue: SQLValue { .text(address) } }

extension SQLiteStore {
  package func photo(_ name: PhotoName) throws -> [UInt8]? {
    try database.read {
      try $0.all("SELECT bytes FROM photos WHERE name = \(name)") { $0.blob() }.first
    }
  }

  package func photoNames() throws -> [PhotoName] {
    try database.read { try SQLiteEditor(connection: $0).photoNames() }
  }
}

extension SQLiteEditor {
  func hasPhoto(_ name: PhotoName) throws -> Bool {
    try connection.integer("SELECT count(*) FROM photos WHERE name = \(name)") > 0
  }

  func savePhoto(_ bytes: [UInt8], as name: PhotoName) throws {
    try connection.run("INSERT OR IGNORE INTO photos VALUES (\(name), \(bytes))")
  }

  func removeUnusedPhotos() throws {
    var unused = Set(try photoNames().map(\.address))
    guard !unused.isEmpty else { return }
    try connection.forEach("SELECT photos FROM stay_details") { unused.subtract($0.lines()) }
    for address in unused { try connection.run("DELETE FROM photos WHERE name = \(address)") }
  }

  fileprivate func photoNames() throws -> [PhotoName] {
    try connection.all("SELECT name FROM photos") { try $0.parsed(PhotoName.init(address:)) }
  }
}
