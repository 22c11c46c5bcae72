import StaybnbCore
import Testing

struct BookingRequestTests {
  @Test(
    arguments: [
      (" a\r\nb\rc\n", "a\nb\nc"), ("a\r\r\n\nb", "a\n\n\nb"), ("é\t峡\u{2028}🏠", "é 峡\n🏠"),
      ("a\u{85}b\u{C}c", "a\nb\nc"), ("abcdef", nil), ("a\0b", nil), ("a\u{7F}", nil), (" \n", ""),
    ] as [(String, String?)])
  func textOfSeveralLinesIsKeptPlainOrRefused(typed: String, kept: String?) {
    #expect(typed.plainText(atMost: 5) == kept)
  }

  @Test(arguments: ["a@b.co", " o'neil+stay@mail.example.org ", "用户@例子.公司"])
  func realAddressesAreTaken(email: String) throws {
    #expect(try BookingRequest.checked(email: email) == email.filter { $0 != " " })
  }

  @Test(arguments: [
    "", "a", "a@", "@b.co", "a@b", "a@b.", "a@@b.co", "a b@c.co", "a@b.co\nBcc: c@d.co", "<a@b.co>",
    "a@b..co", "a\0@b.co", String(repeating: "a", count: 250) + "@b.co",
  ])
  func otherTextIsNoAddress(email: String) {
    #expect(throws: StayError.self) { try BookingRequest.checked(email: email) }
  }

  @Test(arguments: [" ", "A\r\nB", "A\u{2028}B", String(repeating: "a", count: 201)])
  func aNameIsOneShortLine(name: String) {
    #expect(throws: StayError.self) { try BookingRequest.checked(name: name) }
  }

  @Test func tokensUseAll128Bits() {
    let tokens = (0..<400).map { _ in Array(SecretToken().description) }
    #expect((0..<32).allSatisfy { place in Set(tokens.map { $0[place] }).count >= 15 })
    #expect(SecretToken(String(tokens[0]).uppercased())?.description == String(tokens[0]))
    #expect(SecretToken(String(tokens[0].dropLast())) == nil)
  }
}
