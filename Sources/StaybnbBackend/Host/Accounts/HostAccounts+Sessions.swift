import Foundation
import StaybnbCore
import StaybnbDatabase

/// Proof of a live session. Only ``HostAccounts/signedInHost(_:)`` makes one.
package struct SignedInHost: Sendable {
  package let session: HostSession
  /// What each of the session's forms must send back.
  package let formToken: String

  package var email: String { session.email }

  fileprivate init(session: HostSession, formToken: String) {
    self.session = session
    self.formToken = formToken
  }
}

/// Logging in and out.
extension HostAccounts {
  /// A session ends after this long without use, and after this long in all.
  private static let idleLimit: TimeInterval = 7 * 86_400
  package static let sessionLife: TimeInterval = 30 * 86_400
  /// Within the window, this many wrong passwords stop an address, and this many an account.
  private static let triesFromAddress = 10
  private static let triesForAccount = 30
  package static let tryWindow: TimeInterval = 15 * 60

  /// Starts a session, and returns its secret. The error does not say whether the account exists.
  package func logIn(_ email: String, password: String, from address: String, device: String)
    throws -> SecretToken
  {
    let refusal = StayError(.againstRules, "that email and password do not match an account")
    guard let account = try account(email, opensWith: password, from: address) else {
      throw refusal
    }
    let (secret, now) = (SecretToken(), clock.now)
    try database.write { transaction in
      // The password may have been reset while it was checked.
      guard try transaction.accounts().contains(account) else { throw refusal }
      try transaction.removeSessions(transaction.sessions().filter { !isLive($0) }.map(\.id))
      try transaction.add(
        HostSession(
          id: digest("\(secret)"), email: account.email, device: device, startedAt: now, seenAt: now
        ))
    }
    return secret
  }

  /// Whose session a secret opens, if that has not ended.
  package func signedInHost(_ secret: SecretToken) throws -> SignedInHost? {
    guard let session = try database.read({ try $0.session(digest("\(secret)")) }), isLive(session)
    else { return nil }
    return SignedInHost(session: session, formToken: digest("form \(secret)"))
  }

  /// Keeps a session from going idle. It writes at most once an hour.
  package func noteUse(by host: SignedInHost) throws {
    guard clock.now > host.session.seenAt + 3600 else { return }
    try database.write { try $0.noteUse(of: host.session, at: clock.now) }
  }

  /// The live sessions of every account, the latest first.
  package func sessions() throws -> [HostSession] {
    try database.read { try $0.sessions() }.filter(isLive)
  }

  package func endSession(_ id: String) throws {
    try database.write { try $0.removeSessions([id]) }
  }

  /// Compares secrets in a time that tells nothing of them.
  package func areSame(_ one: String, _ other: String) -> Bool { digest(one) == digest(other) }

  /// The account, where the password is its own. A try is counted before it is checked, so that
  /// many at once are limited too. What was typed is stored only as a hash, as it may be a password.
  func account(_ email: String, opensWith password: String, from address: String) throws
    -> HostAccount?
  {
    let (email, start) = (Self.key(of: email), clock.now - Self.tryWindow)
    let (who, whence) = (digest(email), digest(address))
    func checkLimits(_ transaction: Transaction) throws {
      let tries = try transaction.loginAttempts(account: who, address: whence, after: start)
      guard tries.account >= Self.triesForAccount || tries.address >= Self.triesFromAddress else {
        return
      }
      throw StayError(
        .tooManyRequests, "there have been too many wrong passwords: try again in 15 minutes")
    }
    try database.read(checkLimits)
    let accounts = try database.write { transaction in
      try checkLimits(transaction)
      try transaction.addLoginAttempt(
        account: who, address: whence, at: clock.now, forgetting: start)
      return try transaction.accounts()
    }
    // An unknown address is tried on another's hash, so that it takes as long.
    guard let account = accounts.first(where: { $0.email == email }) ?? accounts.first,
      try hasher.verify(password: password, against: account.passwordHash), account.email == email
    else { return nil }
    try database.write { try $0.removeLoginAttempts(account: who) }
    return account
  }

  private func isLive(_ session: HostSession) -> Bool {
    clock.now < min(session.seenAt + Self.idleLimit, session.startedAt + Self.sessionLife)
  }
}
