import Foundation
import StaybnbCore

/// Gives a backup its name only once it is whole and on disk. Only its owner can read it.
struct Backup {
  /// The endings of the files that SQLite keeps beside a database.
  private static let companions = ["-wal", "-shm", "-journal"]

  private let destination: String

  init(destination: String) {
    self.destination = SQLiteDriver.fileName(destination)
  }

  /// `fill` writes the database to the empty file that it is given, and closes it.
  func run(fill: (_ path: String) throws -> Void) throws {
    try checkDestination()
    let partial = "\(destination).\(UUID().uuidString.prefix(8)).partial"
    let file = open(partial, O_WRONLY | O_CREAT | O_EXCL, 0o600)
    guard file >= 0 else { throw systemFailure() }
    defer {
      close(file)
      for ending in [""] + Self.companions { unlink(partial + ending) }
    }
    do {
      try fill(partial)
    } catch let error as SQLiteError {
      throw failure(error.message)
    }
    try checkDestination()
    guard fsync(file) == 0, rename(partial, destination) == 0 else { throw systemFailure() }
    try syncFolder()
  }

  /// Until then, a power cut could undo the rename.
  private func syncFolder() throws {
    let folder = open(URL(fileURLWithPath: destination).deletingLastPathComponent().path, O_RDONLY)
    // A folder that takes files need not be readable, and some file systems cannot sync one.
    guard folder >= 0 else { return }
    defer { close(folder) }
    guard fsync(folder) == 0 || errno == EINVAL else { throw systemFailure() }
  }

  private func checkDestination() throws {
    if Self.companions.contains(where: destination.hasSuffix) {
      throw failure("SQLite keeps names with that ending for itself")
    }
    // A log left by an earlier file of this name would be replayed into the copy.
    for path in [destination] + Self.companions.map({ destination + $0 }) {
      if isTaken(path) { throw failure("\(path) exists; choose a new file name") }
    }
  }

  /// Even by a link that leads nowhere. Asking for the file's status would tell that in one call,
  /// but the app links this module, and Apple asks for a reason to read files' dates.
  private func isTaken(_ path: String) -> Bool {
    let files = FileManager.default
    return files.fileExists(atPath: path)
      || (try? files.destinationOfSymbolicLink(atPath: path)) != nil
  }

  private func systemFailure() -> StayError {
    failure(String(cString: strerror(errno)).lowercased())
  }

  private func failure(_ cause: String) -> StayError {
    StayError(.unavailable, "Cannot back up to \(destination): \(cause)")
  }
}
