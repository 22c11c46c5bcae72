import HTTPServer
import StaybnbBackend
import StaybnbCore
import StaybnbDatabase

/// The photos that the catalogue keeps. All who are being sent one share a copy in memory, which
/// goes with the last of them.
final class PhotoRoutes: Sendable {
  private struct Key: Hashable {
    let name: PhotoName
    let side: Int
  }

  /// A photo that is being read or sent.
  private final class Shared: Sendable {
    /// A failure is shared too, or each reader in turn would wait as long for it.
    let copy = Locked<Result<PhotoCopy, any Error>?>(nil)
    let bytes = Locked(0)
  }

  private struct Reference {
    weak var shared: Shared?
  }

  /// While slow readers hold more than this in all, another photo gets 503.
  private let mostBytes: Int
  private let desk: PhotoDesk
  private let inUse = Locked<[Key: Reference]>([:])

  init(desk: PhotoDesk, mostBytes: Int = 256 << 20) {
    self.desk = desk
    self.mostBytes = mostBytes
  }

  /// A name is a hash of the bytes, so what it names never changes.
  func photo(_ name: PhotoName, _ parameters: Parameters) throws -> Response {
    let pixels = parameters.text("size").flatMap { Int($0) } ?? PhotoName.largestSide
    let shared = try share(Key(name: name, side: PhotoName.side(covering: pixels)))
    let copy = try shared.copy.withLock { known in
      let copy = known ?? Result { try desk.copy(of: name, covering: pixels) }
      known = copy
      return try copy.get()
    }
    shared.bytes.withLock { $0 = copy.bytes.count }
    var response = Response(type: copy.kind.mediaType, body: copy.bytes).lasting
    response.owner = shared
    return response
  }

  private func share(_ key: Key) throws -> Shared {
    try inUse.withLock { inUse in
      if let shared = inUse[key]?.shared { return shared }
      inUse = inUse.filter { $0.value.shared != nil }
      guard inUse.values.reduce(0, { $0 + ($1.shared?.bytes.withLock { $0 } ?? 0) }) < mostBytes
      else { throw StayError(.unavailable, "The server is busy with other photos") }
      let shared = Shared()
      inUse[key] = Reference(shared: shared)
      return shared
    }
  }
}
