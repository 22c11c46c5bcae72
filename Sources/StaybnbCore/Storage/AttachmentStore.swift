import MapClustering

/// What a catalogue keeps besides its stays: photo files and neighbourhood outlines.
package protocol AttachmentStore: Sendable {
  func photo(_ name: PhotoName) throws -> [UInt8]?

  func photoNames() throws -> [PhotoName]

  /// Up to `limit` outlines that touch `area` and span at least `degrees`, largest first.
  func outlines(in area: BoundingBox, spanning degrees: Double, limit: Int) throws -> [Outline]
}

/// Changes photo files and outlines inside a catalogue's transaction.
package protocol AttachmentEditor {
  func hasPhoto(_ name: PhotoName) throws -> Bool

  /// Keeps a photo for as long as a stay shows it: a transaction ends by dropping all others.
  func savePhoto(_ bytes: [UInt8], as name: PhotoName) throws

  /// Adds an outline in place of its namesakes nearby. One in another town stays.
  func save(_ outline: Outline) throws
}
