import Foundation

/// A message in the outbox, for one recipient. It leaves the outbox once a mail server has taken it.
package struct QueuedMail: Hashable, Sendable {
  /// The same in every attempt, as part of its `Message-ID`.
  package let key: SecretToken
  /// The reference of the booking that it is about.
  package let booking: String?
  package let recipient: String
  package let replyTo: String?
  package let letter: Letter
  package let createdAt: Date
  /// When to try next; nil where the mail server has refused it for good.
  package var dueAt: Date?
  package var attempts = 0
  /// Why the last attempt failed.
  package var problem: String?

  package init(
    key: SecretToken = SecretToken(), booking: String?, recipient: String, replyTo: String?,
    letter: Letter, createdAt: Date
  ) {
    self.key = key
    self.booking = booking
    self.recipient = recipient
    self.replyTo = replyTo
    self.letter = letter
    self.createdAt = createdAt
    dueAt = createdAt
  }
}
