import Foundation
import StaybnbCore

/// Writes a catalogue's photo files where an import of the exported catalogue looks for them.
package enum PhotoExport {
  /// Fills `photos` inside `folder`, making both if need be, and returns that folder's path.
  package static func write(_ names: [PhotoName], from store: any StayStore, in folder: String)
    throws -> String
  {
    let target = URL(fileURLWithPath: folder).appendingPathComponent(PhotoName.folder)
    do {
      try FileManager.default.createDirectory(at: target, withIntermediateDirectories: true)
      for name in names {
        guard let bytes = try store.photo(name) else { continue }
        try Data(bytes).write(to: target.appendingPathComponent(name.description), options: .atomic)
      }
    } catch let error as CocoaError {
      throw StayError(
        .unavailable, "cannot write photos to \(target.path): \(error.localizedDescription)")
    }
    return target.path
  }
}
