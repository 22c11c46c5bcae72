import Foundation
import HTTPServer
import Testing

struct LifecycleTests {
  @Test func blockedWritesDoNotStallReads() throws {
    let gate = Gate()
    let server = try gate.server()
    defer { server.stop() }
    let writers = try (0..<8).map { _ in try gate.heldClient(of: server) }
    #expect(try server.reply(to: "GET /").body == "read")
    for _ in writers { gate.release() }
    #expect(writers.allSatisfy { $0.reply().body == "written" })
  }

  @Test func stoppingTurnsNewcomersAwayAndFinishesWhatIsUnderWay() throws {
    let gate = Gate()
    let server = try gate.server()
    let writer = try gate.heldClient(of: server)
    Thread.detachNewThread { server.stop(grace: 60) }
    while try server.reply(to: "GET /").status == 200 {}
    gate.release()
    #expect(writer.reply().body == "written")
    server.stop()
  }

  @Test func stoppingGivesUpOnAStuckWriteAtTheDeadline() throws {
    let gate = Gate()
    let server = try gate.server()
    let writer = try gate.heldClient(of: server)
    server.stop(grace: 0.05)
    gate.release()
    #expect(writer.reply().isEmpty)
  }

  @Test func aConnectionServesManyRequestsAndClosesWhenIdle() throws {
    let server = try HTTPServer.answering(limits: .init(idleSeconds: 1))
    defer { server.stop() }
    let client = try RawClient(server)
    for line in ["GET /", "POST /", "GET /"] { client.send(line, keepAlive: true) }
    #expect(client.reply().components(separatedBy: "200 OK").count == 4)
  }

  @Test func aPortIsBusyUntilItsServerStops() throws {
    let first = try HTTPServer.answering(host: "localhost")
    #expect(try first.reply(to: "GET /").status == 200)
    #expect(throws: ListenError.portInUse(first.port)) {
      try HTTPServer.answering(port: first.port)
    }
    first.stop()
    #expect(try HTTPServer.answering(port: first.port).origin == "http://127.0.0.1:\(first.port)")
  }

  @Test func badAddressesAreNamed() {
    #expect(throws: ListenError.badHost("no host")) { try HTTPServer.answering(host: "no host") }
    #expect(throws: ListenError.badHost("")) { try HTTPServer.answering(host: "") }
    #expect(throws: ListenError.badPort(65536)) { try HTTPServer.answering(port: 65536) }
  }

  @Test(.enabled(if: hasIPv6Loopback, "This machine has no IPv6 loopback address"))
  func itServesOverIPv6() throws {
    let server = try HTTPServer.answering(host: "::1") { $0.peerAddress }
    #expect(try RawClient(server, host: "::1").send("GET /").reply().body == "::1")
    #expect(server.origin == "http://[::1]:\(server.port)")
  }
}

private var hasIPv6Loopback: Bool {
  // Only Linux has this file, and only there is IPv6 commonly turned off.
  guard FileManager.default.fileExists(atPath: "/proc/net") else { return true }
  let addresses = try? FileHandle(forReadingAtPath: "/proc/net/if_inet6")?.readToEnd()
  return addresses?.isEmpty == false
}
