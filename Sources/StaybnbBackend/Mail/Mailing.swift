import Foundation
import StaybnbCore

/// Hands email to a mail server.
package protocol Mailing: Sendable {
  /// Returns once the server has taken the message, within ``MailSender/secondsToSend``.
  func send(_ mail: OutgoingMail) throws(ProviderFailure)
}

/// One message for one recipient, ready to be encoded. Its texts may hold any character.
package struct OutgoingMail: Sendable {
  /// What the reader sees, in both forms.
  package struct Body: Sendable {
    package let text: String
    package let html: String

    package init(text: String, html: String) {
      self.text = text
      self.html = html
    }
  }

  package let queued: QueuedMail
  package let sender: String
  package let senderName: String
  package let body: Body

  package init(_ queued: QueuedMail, sender: String, senderName: String, body: Body) {
    self.queued = queued
    self.sender = sender
    self.senderName = senderName
    self.body = body
  }
}
