import Foundation

/// An answer to a request. The server adds `Date` and `Content-Length`, and leaves the body out
/// when it answers `HEAD` or 304. So a 304 needs the body that a 200 would have, for its length.
package struct Response: Sendable {
  package var status: HTTPStatus
  package var headers: Headers
  package var body: [UInt8]
  /// An open file to send in place of `body`, without reading it into memory.
  package var file: FileHandle?
  /// What must live for as long as a large `body` is being sent.
  package var owner: (any AnyObject & Sendable)?

  package init(status: HTTPStatus = .ok, headers: Headers = [:], body: [UInt8] = []) {
    self.status = status
    self.headers = headers
    self.body = body
  }
}
