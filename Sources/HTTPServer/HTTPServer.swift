import CMicrohttpd
import Foundation

/// An HTTP/1.1 server on libmicrohttpd. It serves from `init` until `stop` or its release.
///
/// `GET` and `HEAD` handlers run on a small pool of threads that also moves the bytes, so they must
/// not block. Other methods, and the requests that `mayBlock` picks, run on worker threads, and may
/// wait for a lock, a disk or the network.
package final class HTTPServer: @unchecked Sendable {
  package typealias Handler = @Sendable (Request) -> Response
  /// Words a refusal that the server decides on itself, given its status and cause.
  package typealias Refusal = @Sendable (HTTPStatus, String) -> Response
  /// Hears of each request once it is over. It runs on the pool, so it must not block.
  package typealias Observer = @Sendable (Outcome) -> Void

  package struct Limits: Sendable {
    /// A larger request body gets 413.
    package var bodyBytes: Int
    /// A connection that stays silent for this long is closed.
    package var idleSeconds: Int
    /// The size of the pool, which has at least two threads.
    package var threads: Int
    /// Picks the `POST` requests whose body is read as a form, and gives its limit. It sees only the
    /// headers, and runs on the pool.
    package var formBytes: @Sendable (Request) -> Int? = { _ in nil }

    package init(
      bodyBytes: Int = 64 << 10, idleSeconds: Int = 30,
      threads: Int = ProcessInfo.processInfo.activeProcessorCount
    ) {
      self.bodyBytes = bodyBytes
      self.idleSeconds = idleSeconds
      self.threads = threads
    }
  }

  /// The port that it listens on, also where 0 was asked for.
  package let port: Int
  /// Where it listens, such as `http://127.0.0.1:8080` or `http://[::1]:8080`.
  package let origin: String

  private let dispatcher: Dispatcher
  /// Guards `daemon`.
  private let lock = NSLock()
  private var daemon: OpaquePointer?

  /// Starts serving, and makes the process ignore SIGPIPE.
  ///
  /// - Parameters:
  ///   - host: An IPv4 or IPv6 address, or `localhost` for 127.0.0.1.
  ///   - port: The port, or 0 for any free one.
  ///   - limits: Bounds on requests and threads.
  ///   - refusal: Makes the response for an oversized body or query, or a request during `stop`.
  ///   - observer: Hears of every request, refused ones too, unless it was not readable as HTTP.
  ///   - mayBlock: Picks the `GET` requests whose handler needs a worker thread.
  ///   - handler: Answers every other request. It is called from many threads at once.
  package init(
    host: String, port: Int, limits: Limits = Limits(), refusal: @escaping Refusal,
    observer: Observer? = nil, mayBlock: @escaping @Sendable (Request) -> Bool = { _ in false },
    handler: @escaping Handler
  ) throws(ListenError) {
    signal(SIGPIPE, SIG_IGN)
    let listener = try Listener(host: host, port: port)
    let dispatcher = Dispatcher(
      limits: limits, refusal: refusal, observer: observer, mayBlock: mayBlock, handler: handler)
    guard let daemon = dispatcher.startDaemon(on: listener) else {
      throw .system("libmicrohttpd could not make its threads")
    }
    let needsBrackets = host.contains(":") && !host.hasPrefix("[")
    self.origin = "http://\(needsBrackets ? "[\(host)]" : host):\(listener.port)"
    self.port = listener.port
    self.dispatcher = dispatcher
    self.daemon = daemon
  }

  deinit { stop() }

  /// Turns new requests away, gives those under way up to `grace` seconds to finish, and then
  /// closes every connection and the port. Calling it again does nothing.
  package func stop(grace: TimeInterval = 5) {
    lock.withLock {
      guard let daemon else { return }
      dispatcher.traffic.drain(until: Date(timeIntervalSinceNow: grace))
      MHD_stop_daemon(daemon)
      self.daemon = nil
    }
  }
}
