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
  let connections: Connections
  private let limits: HTTPServer.Limits
  private let hooks: HTTPServer.Hooks
  private let refusal: HTTPServer.Refusal
  private let handler: HTTPServer.Handler

  init(
    limits: HTTPServer.Limits, hooks: HTTPServer.Hooks, refusal: @escaping HTTPServer.Refusal,
    handler: @escaping HTTPServer.Handler
  ) {
    connections = Connections(wanted: limits.connections)
    self.limits = limits
    self.hooks = hooks
    self.refusal = refusal
    self.handler = handler
  }

  /// Starts a daemon. The caller keeps this dispatcher alive until the daemon has stopped.
  func startDaemon(on listener: Listener) -> OpaquePointer? {
    mhd_start(
      listener.descriptor, UInt32(clamping: max(2, limits.threads)),
      UInt32(clamping: max(connections.ceiling, limits.threads)),
      UInt32(clamping: limits.idleSeconds), Self.admit, Self.track, Self.advance, Self.complete,
      Unmanaged.passUnretained(self).toOpaque())
  }

  private func begin(_ exchange: Exchange, version: UnsafePointer<CChar>, isTargetTooLong: Bool)
    -> Bool
  {
    let (connection, request) = (exchange.connection, exchange.request)
    guard traffic.begin() else {
      return refuse(exchange, .serviceUnavailable, "The server is stopping.")
    }
    guard !isTargetTooLong else {
      let bounds = "\(mhd_query_items) parameters or \(mhd_target_bytes) bytes"
      return refuse(exchange, .uriTooLong, "The address has more than \(bounds).")
    }
    guard mhd_header(connection.handle, "Host") != nil || strcmp(version, "HTTP/1.0") == 0 else {
      return refuse(exchange, .badRequest, "The request has no Host header.")
    }
    exchange.pool = hooks.pool(request)
    guard request.method == "POST", let formLimit = limits.formBytes(request) else {
      return expectBody(of: exchange, upTo: limits.bodyBytes)
    }
    exchange.form = FormReader(connection: connection)
    guard exchange.declaredBytes ?? 0 > formLimit || connection.header("Transfer-Encoding") != nil
    else {
      return expectBody(of: exchange, upTo: formLimit)
    }
    return decide(exchange) { [limits] in .bodyLimit(limits.uploadBytes(request) ?? formLimit) }
  }

  private func expectBody(of exchange: Exchange, upTo limit: Int) -> Bool {
    exchange.bodyLimit = limit
    connections.note(exchange.connection, isIdle: true)
    guard let declared = exchange.declaredBytes, declared > limit,
      declared - limit > Self.discardLimit || exchange.connection.header("Expect") != nil
    else { return true }
    return refuseBody(of: exchange)
  }

  private func receive(_ piece: UnsafeRawBufferPointer, for exchange: Exchange) -> Bool {
    connections.note(exchange.connection, isIdle: true)
    exchange.received += piece.count
    if exchange.received <= exchange.bodyLimit {
      if let form = exchange.form { form.read(piece) } else { exchange.request.body += piece }
    }
    return exchange.received - exchange.bodyLimit <= Self.discardLimit
  }

  private func answer(_ exchange: Exchange) -> Bool {
    guard exchange.received <= exchange.bodyLimit else { return refuseBody(of: exchange) }
    if let form = exchange.form {
      guard let fields = form.finish() else {
        return refuse(exchange, .badRequest, "The form is malformed, or has too many fields.")
      }
      exchange.request.form = fields
    }
    return decide(exchange) { [handler, request = exchange.request] in
      #if canImport(ObjectiveC)
        .response(autoreleasepool { handler(request) })
      #else
        .response(handler(request))
      #endif
    }
  }

  /// Does the work here, or suspends the connection while the exchange's pool does it.
  private func decide(_ exchange: Exchange, by work: @escaping @Sendable () -> Exchange.Verdict)
    -> Bool
  {
    connections.note(exchange.connection, isIdle: false)
    guard let pool = exchange.pool else { return act(on: work(), for: exchange) }
    guard traffic.suspend(exchange) else { return false }
    let busy: @Sendable () -> Exchange.Verdict = { [refusal, request = exchange.request] in
      .response(refusal(request, .serviceUnavailable, "The server is busy. Try again in a moment."))
    }
    let isTaken = pool.submit { [traffic] isLate in
      traffic.resume(exchange, with: isLate ? busy() : work())
    }
    if !isTaken { traffic.resume(exchange, with: busy()) }
    return true
  }

  private func act(on verdict: Exchange.Verdict, for exchange: Exchange) -> Bool {
    exchange.verdict = nil
    return switch verdict {
    case .bodyLimit(let limit): expectBody(of: exchange, upTo: limit)
    case .response(let response): exchange.send(response)
    }
  }

  private func refuseBody(of exchange: Exchange) -> Bool {
    refuse(
      exchange, .contentTooLarge, "The request body is larger than \(exchange.bodyLimit) bytes.")
  }

  private func refuse(_ exchange: Exchange, _ status: HTTPStatus, _ cause: String) -> Bool {
    exchange.send(refusal(exchange.request, status, cause))
  }
}

extension Dispatcher {
  private static func from(_ context: UnsafeMutableRawPointer) -> Dispatcher {
    Unmanaged<Dispatcher>.fromOpaque(context).takeUnretainedValue()
  }

  private static let admit: MHD_AcceptPolicyCallback = { context, _, _ in
    mhd_result(context.map { Dispatcher.from($0).traffic.admitsMore } ?? false)
  }

  private static let track: MHD_NotifyConnectionCallback = { context, handle, _, event in
    guard let context, let handle else { return }
    let (dispatcher, connection) = (Dispatcher.from(context), Connection(handle: handle))
    guard mhd_is_opening(event) else { return dispatcher.connections.remove(connection) }
    if !dispatcher.connections.add(connection) {
      dispatcher.hooks.onConnectionLimit(dispatcher.connections.limit)
    }
  }

  private static let advance: MHD_AccessHandlerCallback = {
    context, handle, path, method, version, piece, pieceSize, slot in
    guard let context, let handle, let path, let method, let version, let pieceSize, let slot else {
      return mhd_result(false)
    }
    let dispatcher = Dispatcher.from(context)
    guard let stored = slot.pointee, stored != context else {
      let isTargetTooLong = slot.pointee == context  // See mhd_screen_target.
      let connection = Connection(handle: handle)
      let exchange = Exchange(
        connection: connection, request: connection.request(method: method, path: path))
      slot.pointee = Unmanaged.passRetained(exchange).toOpaque()
      return mhd_result(
        dispatcher.begin(exchange, version: version, isTargetTooLong: isTargetTooLong))
    }
    let exchange = Unmanaged<Exchange>.fromOpaque(stored).takeUnretainedValue()
    if let verdict = exchange.verdict {
      return mhd_result(dispatcher.act(on: verdict, for: exchange))
    }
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
    dispatcher.hooks.observer?(exchange.outcome)
    dispatcher.connections.note(exchange.connection, isIdle: true)
    dispatcher.traffic.end()
  }
}
