/// One request, from its headers to the end of its response.
///
/// Only its connection's thread touches it, except while the connection is suspended: then
/// `Traffic` sets `response`, under its lock, before it resumes the connection.
final class Exchange: @unchecked Sendable {
  let connection: Connection
  var request: Request
  /// Bytes of body that have arrived, including those dropped for being over the limit.
  var received = 0
  var response: Response?

  init(connection: Connection, request: Request) {
    self.connection = connection
    self.request = request
  }
}
