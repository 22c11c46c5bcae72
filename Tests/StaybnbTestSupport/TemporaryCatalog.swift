import Foundation
import StaybnbCore
import StaybnbStore

/// A real database in a folder of its own, which is removed with this object.
package final class TemporaryCatalog: Sendable {
  package let folder: URL
  package let path: String
  package let store: SQLiteStore
  package let service: LocalStayService
  /// What the service takes for now: 10:30 UTC on 1 January 2027 until a test moves it.
  package let clock = Locked(Date(timeIntervalSince1970: 1_798_799_400))

  package init(_ listings: some Sequence<Listing> = []) throws {
    folder = FileManager.default.temporaryDirectory.appendingPathComponent("staybnb-\(UUID())")
    try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
    path = folder.appendingPathComponent("test.db").path
    store = try SQLiteStore(path: path)
    try store.edit { editor in
      var settings = CatalogSettings()
      settings.timeZone = .gmt
      try editor.save(settings)
      for listing in listings { try editor.save(listing) }
    }
    service = try LocalStayService(store: store) { [clock] in clock.withLock { $0 } }
  }

  deinit {
    try? FileManager.default.removeItem(at: folder)
  }

  /// Changes the catalogue as an operator would, and has the service take that up.
  package func edit(_ body: (any CatalogEditor) throws -> Void) throws {
    try store.edit(body)
    try service.refresh()
  }
}
