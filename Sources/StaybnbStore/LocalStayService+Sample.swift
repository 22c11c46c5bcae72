import Foundation
import StaybnbBackend
import StaybnbCore
import StaybnbDatabase

extension LocalStayService {
  /// Opens the fictional sample catalogue that is kept in `folder`, off the caller's actor.
  ///
  /// The first call makes the folder and writes 5,000 stays to it. Throws a ``StayError`` of the
  /// kind `unavailable` where the folder or its database cannot be used.
  public static func sample(in folder: URL) async throws -> LocalStayService {
    try await Task.detached(priority: .userInitiated) {
      do {
        try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
      } catch {
        throw StayError(.unavailable, "Cannot make \(folder.path): \(error.localizedDescription)")
      }
      let database = try Database(sqliteFile: folder.appendingPathComponent("sample.db").path)
      try HostService(database: database).loadSampleIfEmpty()
      return LocalStayService(forwardingTo: try GuestService(database: database))
    }.value
  }
}
