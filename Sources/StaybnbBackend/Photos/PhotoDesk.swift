import Dispatch
import Foundation
import StaybnbCore
import StaybnbDatabase

/// Takes photos in, and makes the copies that are served. An original never reaches a guest.
///
/// Copies are made outside any transaction. The job of one server takes a photo with a lease, but a
/// guest who asks for it meanwhile does not wait for that.
package final class PhotoDesk: Sendable {
  /// A photo that has passed its checks, and is not stored yet.
  package struct Prepared: Sendable {
    package let name: PhotoName
    let original: [UInt8]
    let copies: [PhotoCopy]

    func save(in transaction: Transaction) throws {
      try transaction.savePhoto(original, as: name)
      try transaction.save(copies, of: name)
    }
  }

  private static let secondsToWait = 20
  private static let secondsBetweenScans: TimeInterval = 10
  /// After this long, a photo whose server has died is taken by another.
  private static let lease: TimeInterval = 60

  private let database: Database
  private let clock: WallClock
  private let resizer: any PhotoResizing
  private let hasher: any Hashing
  /// Each photo that is being scaled takes a core, and up to a few hundred megabytes.
  private let turns = DispatchSemaphore(value: 2)
  private let backlog = Locked<(names: [PhotoName], nextScan: Date)>(([], .distantPast))

  package init(host: HostService, resizer: any PhotoResizing, hasher: any Hashing) {
    (database, clock) = (host.database, host.clock)
    self.resizer = resizer
    self.hasher = hasher
  }

  /// Checks an uploaded file, and makes its copies. Throws a ``PhotoRefusal`` where it is no photo.
  package func prepare(_ bytes: [UInt8]) throws -> Prepared {
    do {
      let name = try PhotoName(of: bytes, hasher: hasher)
      return Prepared(
        name: name, original: bytes, copies: try inTurn { try copies(bytes, name.kind) })
    } catch PhotoRefusal.heic {
      // Few programs read HEIC, so its largest copy is kept in its place.
      do {
        let copies = try inTurn { try self.copies(bytes, .jpeg) }
        let jpeg = copies.last?.bytes ?? []
        return Prepared(
          name: try PhotoName(of: jpeg, hasher: hasher), original: jpeg, copies: copies)
      } catch PhotoRefusal.damaged {
        throw PhotoRefusal.heic
      }
    }
  }

  /// The smallest copy that covers this many pixels. It is made now if no job has got to it.
  package func copy(of name: PhotoName, covering pixels: Int) throws -> PhotoCopy {
    let side = PhotoName.side(covering: pixels)
    func stored() throws -> PhotoCopy? { try database.read { try $0.copy(of: name, side: side) } }
    if let copy = try stored() { return copy }
    try makeCopies(of: name)
    guard let copy = try stored() else { throw StayError(.notFound, "There is no such photo") }
    return copy
  }

  /// Makes the copies of one photo that an import or an older version left without. Returns whether
  /// there was one. After a failure, the rest wait for a minute.
  package func copyNext() throws -> Bool {
    let name = try backlog.withLock { backlog in
      if backlog.names.isEmpty, backlog.nextScan <= clock.now {
        backlog = (
          try database.read { try $0.photosToCopy() }, clock.now + Self.secondsBetweenScans
        )
      }
      return backlog.names.popLast()
    }
    guard let name else { return false }
    do {
      let now = clock.now
      let isOurs = try database.write {
        try $0.takeLease(name.address, at: now, until: now + Self.lease)
      }
      if isOurs { try makeCopies(of: name) }
    } catch {
      backlog.withLock { $0 = ([], clock.now + 60) }
      throw error
    }
    return true
  }

  private func makeCopies(of name: PhotoName) throws {
    try inTurn {
      // Another request may have had its turn first.
      let original: [UInt8]? = try database.read { transaction in
        let isDone =
          try transaction.copy(of: name, side: PhotoName.side(covering: 0)) != nil
          || !transaction.photoProblems(of: [name]).isEmpty
        return isDone ? nil : try transaction.photo(name)
      }
      guard let original else { return }
      do {
        let copies = try copies(original, name.kind, isUpload: false)
        try database.write { try $0.save(copies, of: name) }
      } catch let refusal as PhotoRefusal {
        try database.write { try $0.save([], of: name, problem: refusal.description) }
      }
    }
  }

  private func copies(_ bytes: [UInt8], _ kind: PhotoName.Kind, isUpload: Bool = true) throws
    -> [PhotoCopy]
  {
    try resizer.checkPixels(of: bytes)
    if isUpload { try resizer.checkIsWhole(bytes) }
    return try resizer.copies(
      of: bytes, largestAs: [.png, .gif].contains(kind) ? .png : .jpeg)
  }

  private func inTurn<Result>(_ body: () throws -> Result) throws -> Result {
    guard turns.wait(timeout: .now() + .seconds(Self.secondsToWait)) == .success else {
      throw StayError(.unavailable, "The server is busy with other photos")
    }
    defer { turns.signal() }
    return try body()
  }
}
