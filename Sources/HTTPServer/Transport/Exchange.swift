import Dispatch

/// One request, from its headers to the end of its response.
///
/// Only its connection's thread touches it, except while the connection is suspended: then
/// `Traffic` sets `verdict`, under its lock, before it resumes the connection.
final class Exchange: @unchecked Sendable {
  /// What a worker has decided.
  enum Verdict: Sendable {
    case bodyLimit(Int)
    case response(Response)
  }

  let connection: Connection
  var request: Request
  var pool: WorkerPool?
  /// Bytes of body that have arrived, including those dropped for being over the limit.
  var received = 0
  /// The most that it may have.
  var bodyLimit = 0
  var form: FormReader?
  var verdict: Verdict?
  private let start = DispatchTime.now().uptimeNanoseconds
  private var sent: (status: Int, bytes: Int)?

  init(connection: Connection, request: Request) {
    self.connection = connection
    self.request = request
  }

  deinit { _ = form?.finish() }

  /// What the headers say of the body's length.
  var declaredBytes: Int? { connection.header("Content-Length").map { Int($0) ?? .max } }

  var outcome: Outcome {
    Outcome(
      method: request.method, path: request.path, status: sent?.status, bytes: sent?.bytes ?? 0,
      microseconds: Int((DispatchTime.now().uptimeNanoseconds - start) / 1000), pool: pool?.name)
  }

  /// Queues the response, and returns whether the library took it.
  func send(_ response: Response) -> Bool {
    guard connection.send(response) else { return false }
    let hasBody = request.method != "HEAD" && response.status != .notModified
    sent = (response.status.code, hasBody ? response.body.count : 0)
    return true
  }
}
