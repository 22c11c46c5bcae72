import Foundation
import HTTPServer
import Testing

struct LoadTests {
  private func wait(until condition: () -> Bool) throws {
    let deadline = ContinuousClock.now + .seconds(60)
    while !condition() {
      try #require(.now < deadline)
      Thread.sleep(forTimeInterval: 0.002)
    }
  }

  @Test(arguments: [(Duration.seconds(600), 200), (.milliseconds(500), 503)])
  func aFullPoolRefusesAndSoDoesALongWait(longestWait: Duration, queuedStatus: Int) throws {
    let (gate, pool) = (
      Gate(), WorkerPool("test", threads: 1, waiting: 1, longestWait: longestWait)
    )
    let server = try gate.server(pool: pool)
    defer { server.stop() }
    let running = try gate.heldClient(of: server)
    let queued = try RawClient(server).send("POST /")
    try wait { pool.load.waiting == 1 }

    #expect(try server.reply(to: "POST /").status == 503)
    #expect(try server.reply(to: "GET /").status == 200)
    if queuedStatus == 503 { Thread.sleep(forTimeInterval: 0.51) }
    for _ in 0..<3 { gate.release() }
    #expect([running, queued].map { $0.reply().status } == [200, queuedStatus])
    try wait { pool.load.running == 0 }
    #expect(try server.reply(to: "POST /").status == 200)
  }

  @Test(arguments: [
    "", "GET / HTTP/1.1\r\nHo", "POST / HTTP/1.1\r\nHost: a\r\nContent-Length: 9\r\n\r\n1",
  ])
  func atTheLimitTheIdlestConnectionsMakeRoom(sent: String) throws {
    let reached = DispatchSemaphore(value: 0)
    var (limits, hooks) = (HTTPServer.Limits(idleSeconds: 600, threads: 2), HTTPServer.Hooks())
    limits.connections = 16
    hooks.onConnectionLimit = { if $0 == 16 { reached.signal() } }
    let server = try HTTPServer.answering(limits: limits, hooks: hooks)
    defer { server.stop(grace: 0) }
    let first = try RawClient(server)
    try wait { server.connectionCount == 1 }
    let idle = try (0..<60).map { _ in try RawClient(server).send(raw: sent) }

    #expect(try server.reply(to: "GET /").body == "hello")
    #expect(first.reply().isEmpty)
    #expect(reached.wait(timeout: .now()) == .success && server.connectionCount <= 16)
    withExtendedLifetime(idle) {}
  }

  @Test func aLargeBodyArrivesWholeAndItsOwnerIsThenReleased() throws {
    final class Owner: Sendable {
      let released: DispatchSemaphore
      init(_ released: DispatchSemaphore) { self.released = released }
      deinit { released.signal() }
    }
    let (text, released) = ((0..<60_000).map(String.init).joined(), DispatchSemaphore(value: 0))
    let server = try HTTPServer(
      host: "127.0.0.1", port: 0, refusal: { _, status, _ in Response(status: status) },
      handler: { _ in
        var response = Response(body: Array(text.utf8))
        response.owner = Owner(released)
        return response
      })
    #expect(try server.reply(to: "GET /").body == text)
    #expect(released.wait(timeout: .now() + 60) == .success)
  }
}
