import StaybnbServices
import Testing

struct PasswordTests {
  @Test func aPasswordIsSaltedArgon2idHoweverItsAccentsWereTyped() throws {
    let hasher = try SodiumHasher()
    let hash = try hasher.hash(password: "caf\u{E9} au lait")
    #expect(
      try hash.hasPrefix("$argon2id$v=19$m=32768,t=3,")
        && hash != hasher.hash(password: "caf\u{E9} au lait"))
    #expect(try hasher.verify(password: "cafe\u{301} au lait", against: hash))
    #expect(try !hasher.verify(password: "cafe au lait", against: hash))
  }
}
