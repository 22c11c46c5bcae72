import Foundation
import StaybnbCore

/// The `outbox` table: mail that no mail server has taken yet.
extension Transaction {
  /// Earlier messages about the same booking that the recipient was refused get another try first,
  /// so that a host's retry cannot send old news after new.
  package func add(_ mail: [QueuedMail]) throws {
    for new in mail where new.booking != nil {
      try run(
        """
        UPDATE outbox SET due_at = \(new.createdAt)
        WHERE recipient = \(new.recipient) AND booking = \(new.booking) AND due_at IS NULL
        """)
    }
    try insert(
      mail, into: "outbox",
      [
        Column("token") { $0.key }, Column("booking") { $0.booking },
        Column("recipient") { $0.recipient }, Column("reply_to") { $0.replyTo },
        Column("letter") { StoredJSON($0.letter) }, Column("created_at") { $0.createdAt },
        Column("due_at") { $0.dueAt }, Column("attempts") { $0.attempts },
        Column("problem") { $0.problem },
      ])
  }

  /// The oldest first.
  package func outbox() throws -> [QueuedMail] { try mail("ORDER BY number") }

  /// The oldest messages whose last attempt failed.
  package func failedMail(limit: Int) throws -> [QueuedMail] {
    try mail("WHERE problem IS NOT NULL ORDER BY number LIMIT \(limit)")
  }

  package func mailCount() throws -> Int { try count("outbox") }

  package func failedMailCount() throws -> Int {
    try count("outbox WHERE problem IS NOT NULL")
  }

  /// The next message to try. One waits for earlier ones about the same booking to the same
  /// recipient, so that a confirmation cannot arrive after its cancellation.
  package func mailToSend(at time: Date) throws -> QueuedMail? {
    try mail(
      """
      WHERE due_at <= \(time) AND NOT EXISTS (
        SELECT 1 FROM outbox AS earlier
        WHERE earlier.recipient = outbox.recipient AND earlier.booking = outbox.booking
          AND earlier.number < outbox.number AND earlier.due_at IS NOT NULL)
      ORDER BY due_at, number LIMIT 1
      """
    ).first
  }

  /// Saves how sending has gone. It does nothing where the message has been removed meanwhile.
  package func update(_ mail: QueuedMail) throws {
    try run(
      """
      UPDATE outbox SET due_at = \(mail.dueAt), attempts = \(mail.attempts),
        problem = \(mail.problem)
      WHERE token = \(mail.key)
      """)
  }

  package func remove(_ mail: QueuedMail) throws {
    try run("DELETE FROM outbox WHERE token = \(mail.key)")
  }

  /// Makes every message whose last attempt failed due, and returns how many there are.
  package func retryFailedMail(at time: Date) throws -> Int {
    try run("UPDATE outbox SET due_at = \(time) WHERE problem IS NOT NULL")
  }

  /// Removes the messages that were refused for good, and returns how many there were.
  package func removeRefusedMail() throws -> Int {
    try run("DELETE FROM outbox WHERE due_at IS NULL")
  }

  private func mail(_ clauses: SQL) throws -> [QueuedMail] {
    try all("SELECT * FROM outbox \(clauses)") { row in
      var mail = try QueuedMail(
        key: row["token"], booking: row["booking"], recipient: row["recipient"],
        replyTo: row["reply_to"], letter: (row["letter"] as StoredJSON<Letter>).value,
        createdAt: row["created_at"])
      (mail.dueAt, mail.attempts) = try (row["due_at"], row["attempts"])
      mail.problem = try row["problem"]
      return mail
    }
  }
}
