import Foundation

/// Counts the open connections. Past the limit it closes those that have been idle longest, so that
/// clients who send nothing cannot keep others out.
final class Connections: @unchecked Sendable {
  private struct Entry {
    let socket: Int32
    /// Since when the server has waited for its client, as a count of such moments. Nil while a
    /// request is being answered.
    var idleSince: Int?
  }

  /// Files that the rest of the process may need, such as its databases'.
  private static let otherFiles = 300

  let limit: Int
  /// Guards all the state below.
  private let lock = NSLock()
  private var entries: [OpaquePointer: Entry] = [:]
  private var moments = 0

  /// Raises the process's limit on open files. Where that stays too low, so does `limit`.
  init(wanted: Int) {
    #if os(Linux)
      let resource = __rlimit_resource_t(RLIMIT_NOFILE.rawValue)
    #else
      let resource = RLIMIT_NOFILE
    #endif
    var files = rlimit()
    getrlimit(resource, &files)
    let needed = rlim_t(clamping: Self.ceiling(for: wanted) + Self.otherFiles)
    files.rlim_cur = max(files.rlim_cur, min(files.rlim_max, needed))
    setrlimit(resource, &files)
    getrlimit(resource, &files)
    let available = Int(clamping: files.rlim_cur) - Self.otherFiles
    limit = files.rlim_cur >= needed ? wanted : min(wanted, max(16, (available - 16) / 9 * 8))
  }

  /// Where libmicrohttpd stops accepting. It leaves room for newcomers while others are closed.
  var ceiling: Int { Self.ceiling(for: limit) }

  var count: Int { lock.withLock { entries.count } }

  /// Returns false where that makes too many.
  func add(_ connection: Connection) -> Bool {
    lock.withLock {
      let hasRoom = entries.count < limit
      if !hasRoom { closeIdlest() }
      moments += 1
      entries[connection.handle] = Entry(socket: connection.socket, idleSince: moments)
      return hasRoom
    }
  }

  /// Call it before its socket is closed, as the number may then be given to another file.
  func remove(_ connection: Connection) { lock.withLock { entries[connection.handle] = nil } }

  func note(_ connection: Connection, isIdle: Bool) {
    lock.withLock {
      moments += 1
      entries[connection.handle]?.idleSince = isIdle ? moments : nil
    }
  }

  /// It closes a sixteenth at once, as finding them takes a look at all.
  private func closeIdlest() {
    let idle = entries.compactMap { handle, entry in entry.idleSince.map { ($0, handle) } }
    for (_, handle) in idle.sorted(by: { $0.0 < $1.0 }).prefix(1 + limit / 16) {
      // The library then finds it closed, and releases it on its own thread.
      if let entry = entries.removeValue(forKey: handle) {
        shutdown(entry.socket, Int32(SHUT_RDWR))
      }
    }
  }

  private static func ceiling(for limit: Int) -> Int { limit + limit / 8 + 16 }
}
