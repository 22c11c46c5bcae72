import HTTPServer
import Testing

struct FormTests {
  private static let multipart = "multipart/form-data; boundary=EDGE"

  private func reply(
    to body: String, type: String = "application/x-www-form-urlencoded", path: String = "/form"
  ) throws
    -> String
  {
    var limits = HTTPServer.Limits(bodyBytes: 10, threads: 2)
    limits.formBytes = { $0.path == "/other" ? nil : 100_000 }
    limits.uploadBytes = { $0.path == "/upload" ? 200_000 : nil }
    let server = try HTTPServer.answering(limits: limits) { request in
      request.form.map {
        "\($0.name)\($0.fileName.map { "(\($0))" } ?? ""):\(String(decoding: $0.bytes, as: UTF8.self))"
      }
      .joined(separator: "|")
    }
    return try server.reply(
      to: "POST \(path)", headers: ["Content-Type: \(type)", "Content-Length: \(body.utf8.count)"],
      body: body)
  }

  private func part(_ head: String, _ content: String) -> String {
    "--EDGE\r\nContent-Disposition: form-data; \(head)\r\n\r\n\(content)\r\n"
  }

  @Test func fieldsKeepTheirOrderRepeatsAndBlanks() throws {
    #expect(try reply(to: "a=&b=1+2%2B%C3%A9&b=x&c=").body == "a:|b:1 2+é|b:x|c:")
  }

  /// The library decodes a value in pieces, and an escape may lie across two.
  @Test(arguments: 0..<6) func aLongValueIsWhole(offset: Int) throws {
    let start = String(repeating: "x", count: offset)
    let body = try reply(to: "a=\(start)\(String(repeating: "%C3%A9", count: 12_000))&b=1").body
    #expect(body == "a:\(start)\(String(repeating: "é", count: 12_000))|b:1")
  }

  @Test func filesHaveTheirNames() throws {
    let long = String(repeating: "line\r\n--ED", count: 5000)
    let parts = [
      part(#"name="a""#, "1"), part(#"name="f"; filename="é.jpg""#, long),
      part(#"name="f"; filename="b""#, "2"),
    ]
    #expect(
      try reply(to: parts.joined() + "--EDGE--\r\n", type: Self.multipart).body
        == "a:1|f(é.jpg):\(long)|f(b):2")
  }

  @Test(arguments: [(150_000, 200), (200_000, 413)])
  func anUploadMayBeGivenAHigherLimit(size: Int, status: Int) throws {
    let reply = try reply(to: "a=" + String(repeating: "x", count: size), path: "/upload")
    #expect(reply.status == status && (status == 413 || reply.body?.count == size + 2))
  }

  @Test func aFormThatIsCutShortOrTooLargeIsRefused() throws {
    #expect(try reply(to: part(#"name="a""#, "1"), type: Self.multipart).status == 400)
    #expect(try reply(to: String(repeating: "a=1&", count: 3000)).status == 400)
    #expect(try reply(to: "a=" + String(repeating: "x", count: 100_000)).status == 413)
    #expect(try reply(to: "a=12345678901", path: "/other").status == 413)
  }
}
