import CPostgres
import Foundation

/// libpq's socket, in pipeline mode. No call waits longer than `patience` for the server.
final class Link {
  let handle: OpaquePointer
  private let patience: Int
  /// Once it is set, nothing more can be sent.
  private(set) var isBroken = false
  /// Why it broke, where that was the server's silence.
  private(set) var silence: PostgresError?

  /// `patience` is in seconds.
  init(to address: PostgresAddress, patience: Int) throws {
    // The address may change what comes before it. Keepalives find a peer that has vanished.
    let settings = [
      ("connect_timeout", "\(max(3, patience / 6))"), ("keepalives_idle", "30"),
      ("keepalives_interval", "5"), ("keepalives_count", "3"),
      ("fallback_application_name", "staybnb"), ("dbname", address.url),
      ("client_encoding", "UTF8"),
    ]
    let (names, values) = (settings.map { strdup($0.0) }, settings.map { strdup($0.1) })
    defer { for text in names + values { free(text) } }
    guard
      let handle = PQconnectdbParams(
        names.map { UnsafePointer($0) } + [nil], values.map { UnsafePointer($0) } + [nil], 1)
    else { throw PostgresError.unreachable("libpq has run out of memory") }
    self.handle = handle
    self.patience = patience
    // By default, libpq prints the server's notices.
    PQsetNoticeProcessor(handle, { _, _ in }, nil)
    try check(PQstatus(handle) == CONNECTION_OK)
    try check(PQsetnonblocking(handle, 1) == 0 && PQenterPipelineMode(handle) == 1)
  }

  deinit { PQfinish(handle) }

  /// A server sends an idle connection something only as it closes it.
  var isQuiet: Bool { !isBroken && poll(for: POLLIN, seconds: 0) == 0 }

  /// Sends the statements that have been queued, as one batch.
  func flush() throws {
    try check(PQpipelineSync(handle) == 1)
    while true {
      let state = PQflush(handle)
      try check(state >= 0)
      if state == 0 { return }
      try wait(for: POLLIN | POLLOUT)
    }
  }

  /// The caller clears it. Nil comes after each statement's last result.
  func nextResult() throws -> OpaquePointer? {
    while PQisBusy(handle) == 1 { try wait(for: POLLIN) }
    try check(PQstatus(handle) == CONNECTION_OK)
    return PQgetResult(handle)
  }

  func check(_ succeeded: Bool) throws {
    guard !succeeded else { return }
    isBroken = true
    let lines = String(cString: PQerrorMessage(handle)).split(separator: "\n")
    throw PostgresError.unreachable(lines.first.map(String.init) ?? "the connection was lost")
  }

  private func wait(for events: Int32) throws {
    guard poll(for: events, seconds: patience) > 0 else {
      let error = PostgresError.unreachable("no answer came in \(patience) seconds")
      (isBroken, silence) = (true, error)
      throw error
    }
    try check(PQconsumeInput(handle) == 1)
  }

  private func poll(for events: Int32, seconds: Int) -> Int32 {
    var socket = pollfd(fd: PQsocket(handle), events: Int16(events), revents: 0)
    while true {
      let ready = Foundation.poll(&socket, 1, Int32(clamping: seconds * 1000))
      if ready >= 0 || errno != EINTR { return ready }
    }
  }
}
