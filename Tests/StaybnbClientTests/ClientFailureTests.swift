import Foundation
import StaybnbClient
import StaybnbCore
import Testing

@testable import HTTPServer

struct ClientFailureTests {
  private func server(answering status: HTTPStatus, _ text: String, headers: Headers = [:]) throws
    -> HTTPServer
  {
    let response = Response(status: status, headers: headers, body: Array(text.utf8))
    return try HTTPServer(
      host: "127.0.0.1", port: 0, refusal: { _, _, _ in response }, handler: { _ in response })
  }

  @Test(arguments: [(HTTPStatus.ok, "<html>"), (.ok, "{}"), (.serviceUnavailable, "Down")])
  func anotherProgramsAnswerIsNamedAsSuch(status: HTTPStatus, text: String) async throws {
    let server = try server(answering: status, text)
    defer { server.stop() }
    let client = StaybnbClient(server: try #require(URL(string: server.origin)))
    let error = await refusal { try await client.overview() }
    #expect(error?.kind == .unavailable)
    #expect(error?.message.contains("did not answer as a Staybnb server") == true)
  }

  @Test(
    .timeLimit(.minutes(1)),
    arguments: [#"Basic realm="stays""#, #"Digest realm="a", nonce="b""#, "Bearer"])
  func aDemandForALogInIsAnError(challenge: String) async throws {
    let server = try server(
      answering: HTTPStatus(401, "Unauthorized"), "Log in", headers: ["WWW-Authenticate": challenge]
    )
    defer { server.stop() }
    let client = StaybnbClient(server: try #require(URL(string: server.origin)))
    let error = await refusal { try await client.overview() }
    #expect(error?.kind == .unavailable)
    #expect(error?.message.contains(#/log-in|401/#) == true)
  }

  /// The port is held without listening, as another test's server could take one that is free.
  @Test func aServerThatHasStoppedIsUnavailable() async throws {
    var hints = addrinfo()
    hints.ai_protocol = Int32(IPPROTO_TCP)
    var found: UnsafeMutablePointer<addrinfo>?
    getaddrinfo("127.0.0.1", "0", &hints, &found)
    let address = try #require(found?.pointee)
    let held = socket(address.ai_family, address.ai_socktype, address.ai_protocol)
    defer { close(held) }
    var length = address.ai_addrlen
    let results = [
      bind(held, address.ai_addr, length), getsockname(held, address.ai_addr, &length),
    ]
    let port = UnsafeRawPointer(address.ai_addr).loadUnaligned(as: sockaddr_in.self).sin_port
    freeaddrinfo(found)
    try #require(results == [0, 0])
    let origin = "http://127.0.0.1:\(UInt16(bigEndian: port))"
    let client = StaybnbClient(server: try #require(URL(string: origin)))
    let error = await refusal { try await client.overview() }
    #expect(error?.kind == .unavailable)
    #expect(error?.message.hasPrefix("Cannot reach 127.0.0.1") == true)
  }

  @Test func anAddressThatIsNotOnTheWebIsRefused() async throws {
    let client = StaybnbClient(server: FileManager.default.temporaryDirectory)
    #expect(await refusal { try await client.overview() }?.field == "server")
  }

  @Test func aCallThatIsCancelledBeforeItsReplyThrowsCancellation() async throws {
    let pending = Locked<Task<[Place], any Error>?>(nil)
    let places = Response(status: .ok, headers: [:], body: Array(#"{"places":[]}"#.utf8))
    let server = try HTTPServer(
      host: "127.0.0.1", port: 0, refusal: { _, _, _ in places },
      handler: { _ in
        pending.withLock { $0?.cancel() }
        return places
      })
    defer { server.stop() }
    let client = StaybnbClient(server: try #require(URL(string: server.origin)))

    let call = pending.withLock { pending in
      let call = Task { try await client.places(matching: "", in: nil, limit: 1) }
      pending = call
      return call
    }
    await #expect(throws: CancellationError.self) { try await call.value }
  }

  /// Linux's URLSession stops the process where a cancellation meets the end of a request.
  @Test func aCancellationAtAnyMomentGivesTheAnswerOrCancellation() async throws {
    try await Backend.client.with([]) { service, catalog in
      for delay in 0..<300 {
        let call = Task { try await service.overview() }
        try await Task.sleep(for: .microseconds(delay * 5))
        call.cancel()
        switch await call.result {
        case .success(let overview): #expect(overview == catalog.service.overview())
        case .failure(let error): #expect(error is CancellationError)
        }
      }
    }
  }
}
