import CMicrohttpd
import Foundation

/// An HTTP/1.1 server on libmicrohttpd. It serves from `init` until `stop` or its release.
///
/// A few threads move the bytes, and nothing that runs on them may block. So a handler that may wait
/// or take long is sent to a ``WorkerPool``, and the request gets 503 where that is full.
package final class HTTPServer: @unchecked Sendable {
  package typealias Handler = @Sendable (Request) -> Response
  /// Words a refusal that the server decides on itself, given its status and cause.
  package typealias Refusal = @Sendable (Request, HTTPStatus, String) -> Response
  package typealias Observer = @Sendable (Outcome) -> Void

  /// All of these run on the threads that move bytes.
  package struct Hooks: Sendable {
    /// Picks where a request's handler runs, from its headers. With nil it runs where it is.
    package var pool: @Sendable (Request) -> WorkerPool? = { _ in nil }
    /// Hears of each request once it is over, a refused one too, unless it was not readable as HTTP.
    package var observer: Observer?
    /// Hears of each connection that came when there were this many.
    package var onConnectionLimit: @Sendable (Int) -> Void = { _ in }

    package init() {}
  }

  package struct Limits: Sendable {
    /// A larger request body gets 413.
    package var bodyBytes: Int
    /// A connection that stays silent for this long is closed.
    package var idleSeconds: Int
    /// How many threads move bytes. There are at least two.
    package var threads: Int
    /// With this many connections open, each new one closes some that are idle.
    package var connections = 16_000
    /// Picks the `POST` requests whose body is read as a form, and gives its limit. It sees only the
    /// headers, and must not block.
    package var formBytes: @Sendable (Request) -> Int? = { _ in nil }
    /// May give a higher limit to a form that needs one. It runs on the request's pool.
    package var uploadBytes: @Sendable (Request) -> Int? = { _ in nil }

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
  ///   - hooks: Where handlers run, and who hears of what happens.
  ///   - refusal: Makes the response for a malformed or oversized request, one for which there is
  ///     no room, or one during `stop`.
  ///   - handler: Answers every other request. It is called from many threads at once.
  package init(
    host: String, port: Int, limits: Limits = Limits(), hooks: Hooks = Hooks(),
    refusal: @escaping Refusal, handler: @escaping Handler
  ) throws(ListenError) {
    signal(SIGPIPE, SIG_IGN)
    let listener = try Listener(host: host, port: port)
    let dispatcher = Dispatcher(limits: limits, hooks: hooks, refusal: refusal, handler: handler)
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

  package var connectionCount: Int { dispatcher.connections.count }

  /// It is below what was asked for where the process may not open enough files.
  package var connectionLimit: Int { dispatcher.connections.limit }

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
