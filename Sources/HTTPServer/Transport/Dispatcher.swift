import CMicrohttpd
import Foundation

/// Turns libmicrohttpd's callbacks into one call of the handler for each request.
///
/// The library calls back once for the headers, once for each piece of the body, once at the end,
/// and once more after a resume. Each step returns false to close the connection.
final class Dispatcher: Sendable {
  /// How much of a refused body is read and dropped. A client that is cut off while it sends
  /// tends to report a broken pipe instead of the 413.
  private static let discardLimit = 32 << 20

  let traffic = Traffic()
  private let limits: HTTPServer.Limits
  private let refusal: HTTPServer.Refusal
  private let observer: HTTPServer.Observer?
  private let mayBlock: @Sendable (Request) -> Bool
  private let handler: HTTPServer.Handler

  init(
    limits: HTTPServer.Limits, refusal: @escaping HTTPServer.Refusal,
    observer: HTTPServer.Observer?, mayBlock: @escaping @Sendable (Request) -> Bool,
    handler: @escaping HTTPServer.Handler
  ) {
    self.limits = limits
    self.refusal = refusal
    self.observer = observer
    self.mayBlock = mayBlock
    self.handler = handler
  }

  /// Starts a daemon. The caller keeps this dispatcher alive until the daemon has stopped.
  func startDaemon(on listener: Listener) -> OpaquePointer? {
    mhd_start(
      listener.descriptor, UInt32(clamping: max(2, limits.threads)),
      UInt32(clamping: limits.idleSeconds), Self.admit, Self.advance, Self.complete,
      Unmanaged.passUnretained(self).toOpaque())
  }

  private func begin(_ exchange: Exchange, isTargetTooLong: Bool) -> Bool {
    let connection = exchange.connection
    guard traffic.begin() else {
      return exchange.send(refusal(.serviceUnavailable, "The server is stopping."))
    }
    guard !isTargetTooLong else {
      let bounds = "\(mhd_query_items) parameters or \(mhd_target_bytes) bytes"
      return exchange.send(refusal(.uriTooLong, "The address has more than \(bounds)."))
    }
    let formLimit = exchange.request.method == "POST" ? limits.formBytes(exchange.request) : nil
    exchange.bodyLimit = formLimit ?? limits.bodyBytes
    if formLimit != nil { exchange.form = FormReader(connection: connection) }
    guard let declared = connection.header("Content-Length").map({ Int($0) ?? .max }),
      declared > exchange.bodyLimit,
      declared - exchange.bodyLimit > Self.discardLimit || connection.header("Expect") != nil
    else { return true }
    return refuseBody(of: exchange)
  }

  private func receive(_ piece: UnsafeRawBufferPointer, for exchange: Exchange) -> Bool {
    exchange.received += piece.count
    if exchange.received <= exchange.bodyLimit {
      if let form = exchange.form { form.read(piece) } else { exchange.request.body += piece }
    }
    return exchange.received - exchange.bodyLimit <= Self.discardLimit
  }

  private func answer(_ exchange: Exchange) -> Bool {
    if let response = exchange.response { return exchange.send(response) }
    guard exchange.received <= exchange.bodyLimit else { return refuseBody(of: exchange) }
    if let form = exchange.form {
      guard let fields = form.finish() else {
        return exchange.send(refusal(.badRequest, "The form is malformed, or has too many fields."))
      }
      exchange.request.form = fields
    }
    let request = exchange.request
    if request.method == "GET" || request.method == "HEAD", !mayBlock(request) {
      return exchange.send(respond(to: request))
    }
    guard traffic.suspend(exchange) else { return false }
    // A serial queue of its own gets a thread at once, however many other handlers are blocked.
    DispatchQueue(label: "HTTPServer.worker").async {
      self.traffic.resume(exchange, with: self.respond(to: request))
    }
    return true
  }

  private func respond(to request: Request) -> Response {
    #if canImport(ObjectiveC)
      autoreleasepool { handler(request) }
    #else
      handler(request)
    #endif
  }

  private func refuseBody(of exchange: Exchange) -> Bool {
    exchange.send(
      refusal(.contentTooLarge, "The request body is larger than \(exchange.bodyLimit) bytes."))
  }
}

extension Dispatcher {
  private static func from(_ context: UnsafeMutableRawPointer) -> Dispatcher {
    Unmanaged<Dispatcher>.fromOpaque(context).takeUnretainedValue()
  }

  private static let admit: MHD_AcceptPolicyCallback = { context, _, _ in
    mhd_result(context.map { Dispatcher.from($0).traffic.admitsMore } ?? false)
  }

  private static let advance: MHD_AccessHandlerCallback = {
    context, handle, path, method, _, piece, pieceSize, slot in
    guard let context, let handle, let path, let method, let pieceSize, let slot else {
      return mhd_result(false)
    }
    let dispatcher = Dispatcher.from(context)
    guard let stored = slot.pointee, stored != context else {
      let isTargetTooLong = slot.pointee == context  // See mhd_screen_target.
      let connection = Connection(handle: handle)
      let exchange = Exchange(
        connection: connection, request: connection.request(method: method, path: path))
      slot.pointee = Unmanaged.passRetained(exchange).toOpaque()
      return mhd_result(dispatcher.begin(exchange, isTargetTooLong: isTargetTooLong))
    }
    let exchange = Unmanaged<Exchange>.fromOpaque(stored).takeUnretainedValue()
    guard pieceSize.pointee > 0 else { return mhd_result(dispatcher.answer(exchange)) }
    let bytes = UnsafeRawBufferPointer(start: piece, count: pieceSize.pointee)
    pieceSize.pointee = 0
    return mhd_result(dispatcher.receive(bytes, for: exchange))
  }

  private static let complete: MHD_RequestCompletedCallback = { context, _, slot, _ in
    guard let context, let stored = slot?.pointee, stored != context else { return }
    slot?.pointee = nil
    let exchange = Unmanaged<Exchange>.fromOpaque(stored).takeRetainedValue()
    let dispatcher = Dispatcher.from(context)
    dispatcher.observer?(exchange.outcome)
    dispatcher.traffic.end()
  }
}
