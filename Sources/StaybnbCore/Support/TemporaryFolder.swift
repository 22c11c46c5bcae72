import Foundation

/// Gives `body` a new folder that only this user can enter, and removes it afterwards.
package func withTemporaryFolder<Result>(_ body: (URL) throws -> Result) throws -> Result {
  let manager = FileManager.default
  let folder = manager.temporaryDirectory.appendingPathComponent("staybnb-\(UUID())")
  try manager.createDirectory(
    at: folder, withIntermediateDirectories: true, attributes: [.posixPermissions: 0o700])
  defer { try? manager.removeItem(at: folder) }
  return try body(folder)
}
