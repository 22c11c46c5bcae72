import Foundation
import StaybnbCore
import StaybnbDatabase

/// Takes mail from the outbox to the mail server. Any number of them may share a database.
///
/// A message is removed only once the server has taken it. So a crash at that moment sends it
/// twice, under the same `Message-ID`, and no crash loses it.
package struct MailSender: Sendable {
  /// Lays a letter out. Its links start with the address of the site.
  package typealias Layout =
    @Sendable (Letter, CatalogSettings, _ site: String) -> OutgoingMail.Body

  package static let secondsToSend = 30
  /// After this long, a message whose sender has died is tried again.
  private static let lease = Double(secondsToSend + 10)
  /// The waits after each failure. The last one repeats.
  private static let waits: [TimeInterval] = [10, 30, 60, 120, 300, 600]

  private let database: Database
  private let clock: WallClock
  private let mailer: any Mailing
  private let origin: String
  private let layout: Layout

  /// `origin` stands in for the site's address until the host has set one.
  package init(host: HostService, mailer: any Mailing, origin: String, layout: @escaping Layout) {
    (database, clock) = (host.database, host.clock)
    self.mailer = mailer
    self.origin = origin
    self.layout = layout
  }

  /// Tries the next message that is due, and returns whether there was one. Throws a
  /// ``ProviderFailure`` once it has recorded it.
  @discardableResult
  package func sendNext() throws -> Bool {
    guard let outgoing = try claim() else { return false }
    var mail = outgoing.queued
    do throws(ProviderFailure) {
      try mailer.send(outgoing)
    } catch {
      let wait = Self.waits[min(mail.attempts, Self.waits.count) - 1]
      mail.dueAt = error.kind == .refused ? nil : clock.now + wait
      mail.problem = error.description
      try database.write { transaction in
        try transaction.update(mail)
        if error.kind == .refused { try record("Could not send", mail, in: transaction) }
      }
      throw error
    }
    try database.write { transaction in
      try transaction.remove(mail)
      try record("Sent", mail, in: transaction)
    }
    return true
  }

  /// Sends a message at once, past the outbox. Without a recipient it goes to the host. Returns
  /// where it went.
  package func sendTest(to recipient: String?) throws -> String {
    let settings = try database.read { try $0.settings() }
    guard let sender = settings.bookings.mailFrom else {
      throw StayError(.againstRules, "mail has no sender: set --mail-from in the settings")
    }
    let recipient = try BookingRequest.checked(
      email: recipient ?? settings.bookings.notify ?? sender)
    let mail = QueuedMail(
      booking: nil, recipient: recipient, replyTo: nil, letter: .test(site: settings.name),
      createdAt: clock.now)
    try mailer.send(outgoing(mail, from: sender, settings: settings))
    return recipient
  }

  private func claim() throws -> OutgoingMail? {
    func next(in transaction: Transaction) throws -> (QueuedMail, String, CatalogSettings)? {
      guard let mail = try transaction.mailToSend(at: clock.now) else { return nil }
      let settings = try transaction.settings()
      return settings.bookings.mailFrom.map { (mail, $0, settings) }
    }
    guard try database.read(next) != nil else { return nil }
    let claimed = try database.write { transaction -> (QueuedMail, String, CatalogSettings)? in
      guard case (var mail, let sender, let settings)? = try next(in: transaction) else {
        return nil
      }
      (mail.dueAt, mail.attempts) = (clock.now + Self.lease, mail.attempts + 1)
      try transaction.update(mail)
      return (mail, sender, settings)
    }
    return claimed.map { outgoing($0, from: $1, settings: $2) }
  }

  private func outgoing(_ mail: QueuedMail, from sender: String, settings: CatalogSettings)
    -> OutgoingMail
  {
    OutgoingMail(
      mail, sender: sender, senderName: settings.name,
      body: layout(mail.letter, settings, settings.bookings.siteURL ?? origin))
  }

  private func record(_ verb: String, _ mail: QueuedMail, in transaction: Transaction) throws {
    guard let reference = mail.booking else { return }
    let event = BookingEvent(
      time: clock.now, actor: .site, text: "\(verb) “\(mail.letter.subject)”")
    try transaction.add([event], to: reference)
  }
}
