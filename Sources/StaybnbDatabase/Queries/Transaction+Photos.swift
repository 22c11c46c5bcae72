import StaybnbCore

/// The `photos` table.
extension Transaction {
  package func photo(_ name: PhotoName) throws -> [UInt8]? {
    try all("SELECT bytes FROM photos WHERE name = \(name)") { try $0["bytes"] as [UInt8] }.first
  }

  package func photoNames() throws -> [PhotoName] {
    try all("SELECT name FROM photos") { try $0["name"] }
  }

  /// Passes each photo to `visit`, which must not use the transaction.
  package func scanPhotos(_ visit: (PhotoName, [UInt8]) throws -> Void) throws {
    try forEach("SELECT name, bytes FROM photos") { try visit($0["name"], $0["bytes"]) }
  }

  package func savePhoto(_ bytes: [UInt8], as name: PhotoName) throws {
    try run("INSERT INTO photos (name, bytes) VALUES (\(name), \(bytes)) ON CONFLICT DO NOTHING")
  }

  /// Removes the photos that no stay shows.
  package func removeUnusedPhotos() throws {
    var unused = Set(try photoNames().map(\.storedText))
    guard !unused.isEmpty else { return }
    try forEach("SELECT photos FROM stay_details") {
      unused.subtract((try $0["photos"] as Lines).texts)
    }
    for batch in Array(unused).batches {
      try run("DELETE FROM photos WHERE name IN \(list: batch)")
    }
  }
}

extension PhotoName: StoredAsText {
  var storedText: String { address }
  init?(storedText: String) { self.init(address: storedText) }
}
