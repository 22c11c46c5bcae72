/// How one request ended.
package struct Outcome: Sendable {
  package let method: String
  /// The decoded path, which may hold any character.
  package let path: String
  /// Nil where the connection closed before there was an answer.
  package let status: Int?
  /// The size of the answer's body.
  package let bytes: Int
  /// From the end of the request's headers to the end of the answer.
  package let microseconds: Int
  /// The name of the pool that it was meant for, if any.
  package let pool: String?

  package init(
    method: String, path: String, status: Int?, bytes: Int, microseconds: Int, pool: String? = nil
  ) {
    self.pool = pool
    self.method = method
    self.path = path
    self.status = status
    self.bytes = bytes
    self.microseconds = microseconds
  }
}
