import Foundation
import Testing

@testable import StaybnbServices

/// What needs no connection. Sending is in the end-to-end tests.
struct SMTPTests {
  @Test(arguments: [
    ("smtp://mail.example:587", true), ("smtps://localhost", true), ("smtp://localhost", false),
    ("smtp://127.0.0.2:25", false), ("smtp://[::1]:25", false),
    ("smtp://127.0.0.1.mail.example", true), ("smtp://localhost:25@mail.example", true),
  ])
  func onlyLoopbackMayGoWithoutTLS(url: String, needsTLS: Bool) throws {
    #expect(try SMTPMailer(url: url).needsTLS == needsTLS)
  }

  @Test(arguments: ["me%40home.example:a%2Fb%23c%40d:e", "me@home.example:a/b#c@d:e"])
  func aLoginMayBeEscapedOrAsItWasTyped(login: String) throws {
    let mailer = try SMTPMailer(url: "smtp://\(login)@mail.example:587")
    #expect(mailer.login?.user == "me@home.example" && mailer.login?.password == "a/b#c@d:e")
    #expect(mailer.address == "smtp://mail.example:587")
  }

  @Test(arguments: ["Hi\r\nBcc: x@y.example", "a\"b <c@d>", String(repeating: "峡湾 🏠", count: 40)])
  func freeTextInAHeaderIsEncodedInShortLines(text: String) throws {
    let lines = MailHeaders.words(text).components(separatedBy: "\r\n ")
    #expect(lines.allSatisfy { $0.hasPrefix("=?UTF-8?B?") && $0.count <= 64 })
    let pieces = try lines.map {
      let bytes = try #require(Data(base64Encoded: String($0.dropFirst(10).dropLast(2))))
      return try #require(String(data: bytes, encoding: .utf8))
    }
    #expect(pieces.joined() == text.replacingOccurrences(of: "\r\n", with: "  "))
  }
}
