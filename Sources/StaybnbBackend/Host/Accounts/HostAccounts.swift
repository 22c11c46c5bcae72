import Foundation
import StaybnbCore
import StaybnbDatabase

/// The accounts of the console. No password is hashed inside a write.
package struct HostAccounts: Sendable {
  package static let passwordLengths = 8...256

  let database: Database
  let clock: WallClock
  let hasher: any PasswordHashing

  package init(host: HostService, hasher: any PasswordHashing) {
    (database, clock) = (host.database, host.clock)
    self.hasher = hasher
  }

  package func emails() throws -> [String] { try database.read { try $0.accounts().map(\.email) } }

  /// The secret of a new link that makes the first account, or nil where there is one. It works on
  /// every server for a week.
  package func newWelcome() throws -> SecretToken? {
    guard try emails().isEmpty else { return nil }
    let (secret, now) = (SecretToken(), clock.now)
    _ = try database.write {
      try $0.takeLease(welcomeName("\(secret)"), at: now, until: now + 7 * 86_400)
    }
    return secret
  }

  package func isWelcome(_ secret: String) throws -> Bool {
    try database.read {
      try $0.accounts().isEmpty && $0.isLeased(welcomeName(secret), at: clock.now)
    }
  }

  private func welcomeName(_ secret: String) -> String { "welcome " + digest(secret) }

  /// Makes the first account, and throws where there is one.
  package func addFirst(_ email: String, password: String) throws {
    try save(email, password: password) { known in
      guard known.isEmpty else { throw StayError(.againstRules, "there is an account already") }
    }
  }

  /// Makes an account, and throws where the address has one.
  package func add(_ email: String, password: String) throws {
    try save(email, password: password) { known in
      guard known.contains(Self.key(of: email)) else { return }
      throw StayError(.againstRules, "that address has an account already", field: "email")
    }
  }

  /// Makes an account, or resets its password and ends its sessions. Returns whether it is new.
  @discardableResult
  package func set(_ email: String, password: String) throws -> Bool {
    var isNew = false
    try save(email, password: password) { isNew = !$0.contains(Self.key(of: email)) }
    return isNew
  }

  /// Ends the account's other sessions. A wrong `current` counts as a failed log-in.
  package func changePassword(
    of host: SignedInHost, from current: String, to new: String, address: String
  ) throws {
    guard try account(host.email, opensWith: current, from: address) != nil else {
      throw StayError(.againstRules, "that is not your password", field: "current")
    }
    try save(host.email, password: new, keeping: host.session) { known in
      guard known.contains(host.email) else { throw Self.noAccount(host.email) }
    }
  }

  /// Removes an account with its sessions. Throws for the last one.
  package func remove(_ email: String) throws {
    try database.write { transaction in
      let (known, email) = (try transaction.accounts().map(\.email), Self.key(of: email))
      guard known.contains(email) else { throw Self.noAccount(email) }
      guard known.count > 1 else { throw StayError(.againstRules, "the last account must stay") }
      try transaction.removeAccount(email)
    }
  }

  /// `check` is given the addresses that have an account, inside the write.
  private func save(
    _ email: String, password: String, keeping kept: HostSession? = nil,
    check: ([String]) throws -> Void
  ) throws {
    let email = try Self.key(of: BookingRequest.checked(email: email))
    let lengths = Self.passwordLengths
    guard lengths.contains(password.unicodeScalars.count), password.isPlainLine else {
      throw StayError.invalid(
        "password", mustBe: "\(lengths.lowerBound) to \(lengths.upperBound) characters long")
    }
    let account = HostAccount(email: email, passwordHash: try hasher.hash(password: password))
    try database.write { transaction in
      try check(transaction.accounts().map(\.email))
      try transaction.save(account)
      try transaction.removeLoginAttempts(account: digest(email))
      try transaction.removeSessions(
        transaction.sessions().filter { $0.email == email && $0.id != kept?.id }.map(\.id))
    }
  }

  static func key(of email: String) -> String {
    email.trimmingCharacters(in: .whitespacesAndNewlines).lowercased()
  }

  func digest(_ text: String) -> String { hasher.digest(text) }

  private static func noAccount(_ email: String) -> StayError {
    StayError(.notFound, "there is no account for \(email)")
  }
}
