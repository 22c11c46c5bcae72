import StaybnbCore
import StaybnbDatabase

/// The outbox. ``MailSender`` empties it.
extension HostService {
  /// The mail that has not been sent, oldest first.
  package func outbox() throws -> [QueuedMail] { try database.read { try $0.outbox() } }

  /// The oldest of those whose last attempt failed.
  package func failedMail(limit: Int) throws -> Excerpt<QueuedMail> {
    try database.read { try $0.failedMailExcerpt(limit: limit) }
  }

  /// Has each message that failed tried again now, and returns how many there are.
  package func retryMail() throws -> Int {
    try database.write { try $0.retryFailedMail(at: clock.now) }
  }

  /// Drops the messages that the mail server has refused for good, and returns how many there were.
  package func discardRefusedMail() throws -> Int {
    try database.write { try $0.removeRefusedMail() }
  }
}

extension Transaction {
  func failedMailExcerpt(limit: Int) throws -> Excerpt<QueuedMail> {
    try Excerpt(items: failedMail(limit: limit), total: failedMailCount())
  }
}
