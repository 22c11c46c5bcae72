import StaybnbBackend
import StaybnbCore

/// Stores the image files that one catalogue file names.
final class PhotoKeeper {
  private let catalog: CatalogImport
  private let hasher: any Hashing
  private let resizer: (any PhotoResizing)?
  private var folder: PhotoFolder
  /// Many stays may share a file, which is read once.
  private var kept: [String: PhotoName] = [:]
  /// The photos that the database has, read when the file first names one.
  private var stored: Set<PhotoName>?

  init(
    beside path: String, catalog: CatalogImport, hasher: any Hashing, resizer: (any PhotoResizing)?
  ) {
    self.resizer = resizer
    self.catalog = catalog
    self.hasher = hasher
    folder = PhotoFolder(beside: path)
  }

  /// Replaces each file's path by the address at which its photo is served.
  func keepPhotos(of record: inout ListingRecord, notes: RowNotes) throws {
    guard let given = record[.photos]?.elements, given.contains(where: { Self.path(in: $0) != nil })
    else { return }
    let photos: [JSONValue] = try given.compactMap { photo in
      guard let path = Self.path(in: photo) else { return photo }
      do {
        return .string(try keep(path).address)
      } catch let fault as PhotoFault {
        notes.warn(fault.warning, value: path)
        return nil
      } catch let refusal as PhotoRefusal {
        notes.warn("a photo is \(refusal), and was left out", value: path)
        return nil
      }
    }
    // An empty list would clear the stored photos.
    record[.photos] = photos.isEmpty ? nil : .array(photos)
  }

  /// Nil for an address with a scheme. One letter before a colon is a Windows drive.
  private static func path(in photo: JSONValue) -> String? {
    guard case .string(let text) = photo, !text.hasPrefix("https:") else { return nil }
    let path = text.trimmed
    let scheme = path.prefix { $0.isASCII && $0.isLetter }
    let isAddress = scheme.count > 1 && path.dropFirst(scheme.count).first == ":"
    return isAddress || path.isEmpty ? nil : path
  }

  private func keep(_ path: String) throws -> PhotoName {
    if let name = kept[path] { return name }
    let exported = PhotoName(address: path)
    if let exported, try isStored(exported) { return exported }
    let bytes: [UInt8]
    do {
      bytes = try folder.read(exported == nil ? path : String(path.dropFirst()))
    } catch {
      throw error == .missing && exported != nil ? PhotoFault.notExported : error
    }
    let name = try PhotoName(of: bytes, hasher: hasher)
    if try !isStored(name) { try resizer?.checkPixels(of: bytes) }
    try catalog.savePhoto(bytes, as: name)
    stored?.insert(name)
    kept[path] = name
    return name
  }

  private func isStored(_ name: PhotoName) throws -> Bool {
    if stored == nil { stored = try catalog.photoNames() }
    return stored?.contains(name) == true
  }
}
