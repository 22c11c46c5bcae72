import StaybnbCore

/// A photo as it is served: upright, without camera data, and at most `side` pixels either way.
package struct PhotoCopy: Hashable, Sendable {
  package let side: Int
  package let kind: PhotoName.Kind
  package let bytes: [UInt8]

  package init(side: Int, kind: PhotoName.Kind, bytes: [UInt8]) {
    self.side = side
    self.kind = kind
    self.bytes = bytes
  }
}

/// The `photos` table of originals, their `photo_copies`, and the `photo_outcomes` of making those.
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

  package func copy(of name: PhotoName, side: Int) throws -> PhotoCopy? {
    try all("SELECT kind, bytes FROM photo_copies WHERE name = \(name) AND side = \(side)") {
      try PhotoCopy(side: side, kind: $0["kind"], bytes: $0["bytes"])
    }.first
  }

  /// The photos of which no copies have been made, or tried.
  package func photosToCopy() throws -> [PhotoName] {
    try all("SELECT name FROM photos EXCEPT SELECT name FROM photo_outcomes") { try $0["name"] }
  }

  /// Why no copies can be made, for those of the photos of which that holds.
  package func photoProblems(of names: [PhotoName]) throws -> [PhotoName: String] {
    var problems: [PhotoName: String] = [:]
    for batch in names.batches {
      try forEach(
        "SELECT * FROM photo_outcomes WHERE name IN \(list: batch) AND problem IS NOT NULL"
      ) { problems[try $0["name"]] = try $0["problem"] as String }
    }
    return problems
  }

  /// Stores a photo's copies, or why it has none. It does nothing where the photo has gone.
  package func save(_ copies: [PhotoCopy], of name: PhotoName, problem: String? = nil) throws {
    guard try exists("SELECT 1 FROM photos WHERE name = \(name)") else { return }
    try run(
      """
      INSERT INTO photo_outcomes (name, problem) VALUES (\(name), \(problem))
      \(.onConflict("name", replace: ["problem"]))
      """)
    try insert(
      copies, into: "photo_copies",
      [
        Column("name") { _ in name }, Column("side") { $0.side }, Column("kind") { $0.kind },
        Column("bytes") { $0.bytes },
      ], ending: "ON CONFLICT DO NOTHING")
  }

  /// Removes the photos that no stay shows and that are not the logo, with their copies.
  package func removeUnusedPhotos() throws {
    var unused = Set(try photoNames().map(\.storedText))
    guard !unused.isEmpty else { return }
    if let logo = try settings().appearance.logo { unused.remove(logo.storedText) }
    try forEach("SELECT photos FROM stay_details") {
      unused.subtract((try $0["photos"] as Lines).texts)
    }
    for batch in Array(unused).batches {
      try run("DELETE FROM photos WHERE name IN \(list: batch)")
    }
  }
}

extension PhotoName.Kind: StoredAsText {}

extension PhotoName: StoredAsText {
  var storedText: String { address }
  init?(storedText: String) { self.init(address: storedText) }
}
