import Foundation
import StaybnbCore
import StaybnbStore

/// A real database in a folder of its own, which is removed with this object.
package final class TemporaryCatalog: Sendable {
  package let folder: URL
  package let path: String
  package let store: SQLiteStore
  package let service: LocalStayService

  package init(_ listings: some Sequence<Listing> = []) throws {
    folder = FileManager.default.temporaryDirectory.appendingPathComponent("staybnb-\(UUID())")
    try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
    path = folder.appendingPathComponent("test.db").path
    store = try SQLiteStore(path: path)
    try store.edit { for listing in listings { try $0.save(listing) } }
    service = try LocalStayService(store: store)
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
