import Foundation
import HTTPServer
import Testing

/// A loopback socket that sends exactly the bytes it is given, which `URLSession` would not.
final class RawClient {
  private let descriptor: Int32

  init(_ server: HTTPServer, host: String = "127.0.0.1") throws {
    var hints = addrinfo()
    hints.ai_protocol = Int32(IPPROTO_TCP)
    var found: UnsafeMutablePointer<addrinfo>?
    getaddrinfo(host, String(server.port), &hints, &found)
    let address = try #require(found?.pointee)
    defer { freeaddrinfo(found) }
    descriptor = socket(address.ai_family, address.ai_socktype, address.ai_protocol)
    var patience = timeval(tv_sec: 30, tv_usec: 0)
    setsockopt(
      descriptor, SOL_SOCKET, SO_RCVTIMEO, &patience, socklen_t(MemoryLayout<timeval>.size))
    guard connect(descriptor, address.ai_addr, address.ai_addrlen) == 0 else {
      throw POSIXError(.ECONNREFUSED)
    }
  }

  deinit { close(descriptor) }

  /// Sends a request, which asks for the connection to be closed unless `keepAlive` is set.
  @discardableResult
  func send(_ line: String, headers: [String] = [], body: String = "", keepAlive: Bool = false)
    -> RawClient
  {
    let head =
      ["\(line) HTTP/1.1", "Host: test"] + headers + (keepAlive ? [] : ["Connection: close"])
    return send(raw: head.joined(separator: "\r\n") + "\r\n\r\n" + body)
  }

  @discardableResult
  func send(raw text: String) -> RawClient {
    let bytes = Array(text.utf8)
    #expect(write(descriptor, bytes, bytes.count) == bytes.count)
    return self
  }

  /// Everything that the server sends until it closes the connection.
  func reply() -> String {
    var (received, piece) = ([UInt8](), [UInt8](repeating: 0, count: 4096))
    while true {
      let count = read(descriptor, &piece, piece.count)
      #expect(count >= 0 || errno != EAGAIN, "The server kept the connection open")
      guard count > 0 else { return String(decoding: received, as: UTF8.self) }
      received += piece[..<count]
    }
  }
}

extension HTTPServer {
  /// A server on a free loopback port that answers with the handler's text. All but `GET` and
  /// `HEAD` run on `pool`.
  static func answering(
    host: String = "127.0.0.1", port: Int = 0, limits: Limits = Limits(threads: 2),
    headers: Headers = [:], pool: WorkerPool = WorkerPool("test", threads: 8, waiting: 8),
    hooks: Hooks = Hooks(), _ text: @escaping @Sendable (Request) -> String = { _ in "hello" }
  ) throws -> HTTPServer {
    var hooks = hooks
    hooks.pool = { ["GET", "HEAD"].contains($0.method) ? nil : pool }
    return try HTTPServer(
      host: host, port: port, limits: limits, hooks: hooks,
      refusal: { Response(status: $1, body: Array($2.utf8)) },
      handler: { Response(headers: headers, body: Array(text($0).utf8)) })
  }

  func reply(to line: String, headers: [String] = [], body: String = "") throws -> String {
    defer { withExtendedLifetime(self) {} }
    return try RawClient(self).send(line, headers: headers, body: body).reply()
  }
}

extension String {
  var status: Int? { Int(dropFirst("HTTP/1.1 ".count).prefix(3)) }
  var body: String? { components(separatedBy: "\r\n\r\n").dropFirst().first }
}
