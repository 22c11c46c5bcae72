import Dispatch

/// One request, from its headers to the end of its response.
///
/// Only its connection's thread touches it, except while the connection is suspended: then
/// `Traffic` sets `response`, under its lock, before it resumes the connection.
final class Exchange: @unchecked Sendable {
  let connection: Connection
  var request: Request
  /// Bytes of body that have arrived, including those dropped for being over the limit.
  var received = 0
  /// The most that it may have.
  var bodyLimit = 0
  var form: FormReader?
  var response: Response?
  private let start = DispatchTime.now().uptimeNanoseconds
  private var sent: (status: Int, bytes: Int)?

  init(connection: Connection, request: Request) {
    self.connection = connection
    self.request = request
  }

  deinit { _ = form?.finish() }

  var outcome: Outcome {
    Outcome(
      method: request.method, path: request.path, status: sent?.status, bytes: sent?.bytes ?? 0,
      microseconds: Int((DispatchTime.now().uptimeNanoseconds - start) / 1000))
  }

  /// Queues the response, and returns whether the library took it.
  func send(_ response: Response) -> Bool {
    guard connection.send(response) else { return false }
    sent = (response.status.code, request.method == "HEAD" ? 0 : response.body.count)
    return true
  }
}
