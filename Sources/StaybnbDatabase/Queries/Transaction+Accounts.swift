import Foundation
import StaybnbCore

/// Who may use the console: the `hosts`, `sessions` and `login_attempts` tables.
extension Transaction {
  /// In order of address.
  package func accounts() throws -> [HostAccount] {
    try all("SELECT * FROM hosts ORDER BY email") {
      try HostAccount(email: $0["email"], passwordHash: $0["password_hash"])
    }
  }

  /// Adds an account, or replaces its password.
  package func save(_ account: HostAccount) throws {
    try run(
      """
      INSERT INTO hosts (email, password_hash) VALUES (\(account.email), \(account.passwordHash))
      \(.onConflict("email", replace: ["password_hash"]))
      """)
  }

  /// Its sessions go with it.
  package func removeAccount(_ email: String) throws {
    try run("DELETE FROM hosts WHERE email = \(email)")
  }

  // MARK: Sessions

  /// The latest first. Some may have run out.
  package func sessions() throws -> [HostSession] { try sessions("ORDER BY seen_at DESC, id") }

  package func session(_ id: String) throws -> HostSession? {
    try sessions("WHERE id = \(id)").first
  }

  package func add(_ session: HostSession) throws {
    try run(
      """
      INSERT INTO sessions (id, email, device, started_at, seen_at)
      VALUES (\(session.id), \(session.email), \(session.device), \(session.startedAt), \(session.seenAt))
      """)
  }

  package func noteUse(of session: HostSession, at time: Date) throws {
    try run("UPDATE sessions SET seen_at = \(time) WHERE id = \(session.id)")
  }

  package func removeSessions(_ ids: [String]) throws {
    for batch in ids.batches { try run("DELETE FROM sessions WHERE id IN \(list: batch)") }
  }

  private func sessions(_ clauses: SQL) throws -> [HostSession] {
    try all("SELECT * FROM sessions \(clauses)") {
      try HostSession(
        id: $0["id"], email: $0["email"], device: $0["device"], startedAt: $0["started_at"],
        seenAt: $0["seen_at"])
    }
  }

  // MARK: Attempts to log in

  /// How many there have been after a time, for an account and from an address.
  package func loginAttempts(account: String, address: String, after time: Date) throws -> (
    account: Int, address: Int
  ) {
    try all(
      """
      SELECT count(*) FILTER (WHERE account = \(account)) AS for_account,
        count(*) FILTER (WHERE address = \(address)) AS from_address
      FROM login_attempts WHERE tried_at > \(time)
      """
    ) { try ($0["for_account"] as Int, $0["from_address"] as Int) }.first ?? (0, 0)
  }

  package func addLoginAttempt(
    account: String, address: String, at time: Date, forgetting old: Date
  )
    throws
  {
    try run("DELETE FROM login_attempts WHERE tried_at <= \(old)")
    try run(
      "INSERT INTO login_attempts (account, address, tried_at) VALUES (\(account), \(address), \(time))"
    )
  }

  package func removeLoginAttempts(account: String) throws {
    try run("DELETE FROM login_attempts WHERE account = \(account)")
  }
}
