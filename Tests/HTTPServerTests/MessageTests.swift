import HTTPServer
import Testing

struct MessageTests {
  @Test(arguments: [
    ("/caf%C3%A9+x", "/café+x"), ("/a%00b", "/a\0b"), ("/%2541", "/%41"), ("/%zz%4", "/%zz%4"),
    ("/%FF?q=1", "/\u{FFFD}"),
  ])
  func pathsAreDecodedOnceAndWhole(target: String, path: String) throws {
    #expect(try HTTPServer.answering { $0.path }.reply(to: "GET \(target)").body == path)
  }

  @Test(arguments: [
    ("http://stays.example/a%20b?q=1", "stays.example /a b"), ("/http://a/b", "test /http://a/b"),
    ("HTTPS://stays.example:8?q", "stays.example:8 /"),
  ])
  func anAbsoluteTargetGivesTheHostAndThePath(target: String, seen: String) throws {
    let server = try HTTPServer.answering { "\($0.header("host") ?? "-") \($0.path)" }
    #expect(try server.reply(to: "GET \(target)").body == seen)
  }

  @Test(arguments: [("1.1", 400), ("1.0", 200)])
  func onlyOldClientsMayLeaveOutTheHost(version: String, status: Int) throws {
    let server = try HTTPServer.answering()
    defer { server.stop() }
    #expect(
      try RawClient(server).send(raw: "GET / HTTP/\(version)\r\n\r\n").reply().status == status)
  }

  @Test func theQueryKeepsOrderAndRepeats() throws {
    let server = try HTTPServer.answering {
      $0.query.map { "\($0.name):\($0.value)" }.joined(separator: "|")
    }
    let reply = try server.reply(to: "GET /?b=1+2%2B3&a&&b=%26=%00z&%C3%A9=")
    #expect(reply.body == "b:1 2+3|a:|b:&=\0z|é:")
  }

  @Test(arguments: ["GET", "DELETE"])
  func handlersSeeTheMethodHeadersAndPeer(method: String) throws {
    let server = try HTTPServer.answering {
      "\($0.method) \($0.header("x-TAG") ?? "-") \($0.header("X-Ta") ?? "-") \($0.peerAddress)"
    }
    let reply = try server.reply(to: "\(method) /", headers: ["X-Tag: a", "x-tag: b"])
    #expect(reply.body == "\(method) a, b - 127.0.0.1")
  }

  @Test func headGetsTheLengthButNoBody() throws {
    let reply = try HTTPServer.answering().reply(to: "HEAD /")
    #expect(reply.contains("Content-Length: 5\r\n"))
    #expect(reply.body == "")
  }

  @Test func aHeaderValueCannotStartAnotherField() throws {
    let server = try HTTPServer.answering(headers: ["Location": "/a\r\nSet-Cookie: b"])
    #expect(try server.reply(to: "GET /").contains("\r\nLocation: /a  Set-Cookie: b\r\n"))
  }

  @Test func settingAHeaderReplacesItWhateverItsCase() {
    var headers: Headers = ["Vary": "a", "ETag": "b"]
    headers.add("vary", "c")
    headers["VARY"] = "d\n"
    headers["etag"] = nil
    #expect(headers.map(\.value) == ["d "])
    #expect(Request(path: "/", headers: headers).header("vary") == "d ")
  }

  @Test(arguments: [(1000, 200), (1001, 413), (500_000, 413)], [false, true])
  func bodiesAreLimited(row: (size: Int, status: Int), chunked: Bool) throws {
    let server = try HTTPServer.answering(limits: .init(bodyBytes: 1000)) {
      String(decoding: $0.body, as: UTF8.self)
    }
    let text = String(repeating: "x", count: row.size)
    let chunks = "1\r\nx\r\n\(String(row.size - 1, radix: 16))\r\n\(text.dropFirst())\r\n0\r\n\r\n"
    let reply = try server.reply(
      to: "POST /",
      headers: [chunked ? "Transfer-Encoding: chunked" : "Content-Length: \(row.size)"],
      body: chunked ? chunks : text)
    #expect(reply.status == row.status)
    #expect(
      reply.body == (row.status == 200 ? text : "The request body is larger than 1000 bytes."))
  }

  @Test(arguments: [
    ["Content-Length: 9999999999999999999"], ["Content-Length: 70000", "Expect: 100-continue"],
  ])
  func aBodyThatCannotFitIsRefusedBeforeItIsSent(headers: [String]) throws {
    #expect(try HTTPServer.answering().reply(to: "POST /", headers: headers).status == 413)
  }
}
