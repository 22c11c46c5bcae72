import Foundation
import StaybnbBackend
import StaybnbCore

/// Writes a catalogue's photo files where an import of the exported catalogue looks for them.
package enum PhotoExport {
  /// Fills `photos` inside `folder`, making both if need be, and returns that folder's path.
  package static func write(from host: HostService, in folder: String)
    throws -> String
  {
    let target = URL(fileURLWithPath: folder).appendingPathComponent(PhotoName.folder)
    do {
      try FileManager.default.createDirectory(at: target, withIntermediateDirectories: true)
      try host.exportPhotos { name, bytes in
        try Data(bytes).write(to: target.appendingPathComponent(name.description), options: .atomic)
      }
    } catch let error as CocoaError {
      throw StayError(
        .unavailable, "cannot write photos to \(target.path): \(error.localizedDescription)")
    }
    return target.path
  }
}
