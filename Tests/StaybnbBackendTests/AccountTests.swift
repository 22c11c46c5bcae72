import Foundation
import StaybnbBackend
import StaybnbCore
import StaybnbTestSupport
import Testing

struct AccountTests {
  /// Quick, so that a test can try many passwords.
  private struct PlainHasher: PasswordHashing {
    func sha256(_ bytes: [UInt8]) -> [UInt8] { bytes.reversed() }
    func hash(password: String) -> String { password }
    func verify(password: String, against hash: String) -> Bool { password == hash }
  }

  private let catalog: TemporaryCatalog
  private let accounts: HostAccounts

  init() throws {
    catalog = try TemporaryCatalog()
    accounts = HostAccounts(host: catalog.host, hasher: PlainHasher())
    try accounts.addFirst("a@example.com", password: "password a")
  }

  private func logIn(
    _ email: String = "a@example.com", _ password: String = "password a", from address: String = "1"
  )
    throws -> SecretToken
  {
    try accounts.logIn(email, password: password, from: address, device: "A browser")
  }

  private func pass(days: Double) { catalog.clock.withLock { $0 += days * 86_400 } }

  @Test func aSessionEndsAfterAWeekIdleOrAMonthInAll() throws {
    let (idle, busy) = try (logIn(), logIn(" A@Example.com "))
    #expect(try !accounts.sessions().map(\.id).contains(busy.description))
    for _ in 0..<4 {
      pass(days: 6.5)
      try accounts.noteUse(by: #require(try accounts.signedInHost(busy)))
    }
    #expect(try accounts.signedInHost(idle) == nil && accounts.sessions().count == 1)
    pass(days: 4)
    #expect(try accounts.signedInHost(busy) == nil)
  }

  @Test func anotherAccountsPasswordOpensNothing() {
    #expect(
      stayError { try logIn("nobody@example.com") }
        == stayError { try logIn("a@example.com", "wrong") })
    #expect(stayError { try logIn("nobody@example.com") }?.kind == .againstRules)
  }

  @Test func manyAddressesCannotGoOnGuessingAndAResetLiftsTheLimit() throws {
    let session = try logIn()
    for address in 0..<30 {
      _ = stayError { try logIn("a@example.com", "wrong", from: "\(address)") }
    }
    #expect(stayError { try logIn(from: "new") }?.kind == .tooManyRequests)
    #expect(try accounts.signedInHost(session) != nil)

    #expect(try !accounts.set("a@example.com", password: "password b"))
    #expect(try accounts.signedInHost(session) == nil)
    _ = try logIn("a@example.com", "password b")
  }

  @Test func theFirstAccountIsMadeOnceAndTheLastOneStays() throws {
    #expect(stayError { try accounts.addFirst("b@example.com", password: "password b") } != nil)
    #expect(
      stayError { try accounts.remove("a@example.com") }?.message == "the last account must stay")
    let session = try logIn()
    try accounts.add("b@example.com", password: "password b")
    try accounts.remove("a@example.com")
    #expect(try accounts.signedInHost(session) == nil)
  }

  @Test func anUploadIsDroppedAfterADay() throws {
    let token = try catalog.host.keepUpload([1], named: "a.csv")
    try catalog.host.removeLeftovers()
    #expect(try catalog.host.upload(token).bytes == [1])
    pass(days: 1.1)
    try catalog.host.removeLeftovers()
    #expect(stayError { try catalog.host.upload(token) }?.kind == .notFound)
  }
}
