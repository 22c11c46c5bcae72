import Foundation
import StaybnbCore
import StaybnbDatabase

/// One change to one booking, inside a write. Every change goes through it, so that the booking,
/// its history and its mail are saved together or not at all.
final class BookingWorkflow {
  let transaction: Transaction
  let settings: CatalogSettings
  let now: Date
  let actor: BookingEvent.Actor
  var record: BookingRecord
  var sendsMail = true

  private var events: [BookingEvent] = []
  private var guestNotices: [GuestNotice] = []
  private var hostNotices: [HostNotice] = []

  fileprivate init(
    _ record: BookingRecord, in transaction: Transaction, by actor: BookingEvent.Actor, at now: Date
  ) throws {
    self.record = record
    self.transaction = transaction
    self.actor = actor
    self.now = now
    settings = try transaction.settings()
  }

  var booking: Booking { record.booking }
  var today: Day { settings.today(at: now) }

  func format(_ amount: Amount) -> String { booking.quote.currency.format(amount) }

  /// Adds a line to the history. Only `words` may say anything about the guest.
  func log(_ text: String, words: String? = nil) {
    events.append(
      BookingEvent(time: now, actor: actor, text: text, words: record.isErased ? nil : words))
  }

  func tell(guest notice: GuestNotice) { guestNotices.append(notice) }
  func tell(host notice: HostNotice) { hostNotices.append(notice) }

  fileprivate func save(over old: BookingRecord?) throws -> BookingChange {
    if let checkout = record.checkout, old?.wants(checkout) == true, !record.wants(checkout) {
      // The job that checks it closes it, before the guest can pay what is no longer due.
      update(checkout) { $0.checkAt = now }
    }
    if !record.transfers.contains(where: \.isUnderWay) { record.sentReminders.remove(.stuck) }
    let mail = try mail()
    try transaction.save(record, over: old)
    try transaction.add(events, to: booking.reference)
    try transaction.add(mail)
    return BookingChange(
      record: record, isRepeat: record == old,
      toldGuest: mail.contains { $0.recipient == booking.email })
  }

  /// The letters state the booking as it is at the end of the change.
  private func mail() throws -> [QueuedMail] {
    guard sendsMail, settings.bookings.mailFrom != nil,
      !guestNotices.isEmpty || !hostNotices.isEmpty
    else { return [] }
    let view = GuestView(settings: settings, now: now, sendsMail: true)
    let guest = booking.email.isEmpty ? nil : booking.email
    let shown = view.booking(record, at: try transaction.listing(booking.listing))
    func mail(_ letters: [Letter], to recipient: String?, replyTo: String?) -> [QueuedMail] {
      guard let recipient else { return [] }
      return letters.map {
        QueuedMail(
          booking: booking.reference, recipient: recipient, replyTo: replyTo, letter: $0,
          createdAt: now)
      }
    }
    return mail(guestNotices.map { $0.letter(about: shown, in: view) }, to: guest, replyTo: nil)
      + mail(
        hostNotices.map { $0.letter(about: record, in: view) }, to: settings.bookings.notify,
        replyTo: guest)
  }
}

/// What came of asking to change a booking.
package struct BookingChange: Sendable {
  package let record: BookingRecord
  /// Whether it was so already, and nothing changed.
  package let isRepeat: Bool
  /// Whether an email to the guest was queued.
  package let toldGuest: Bool

  package var booking: Booking { record.booking }
}

extension Transaction {
  /// Lets `body` change a booking, and saves the outcome. `isNew` says that it is not stored yet.
  @discardableResult
  func change(
    _ record: BookingRecord, isNew: Bool = false, by actor: BookingEvent.Actor, at clock: WallClock,
    _ body: (BookingWorkflow) throws -> Void
  ) throws -> BookingChange {
    let workflow = try BookingWorkflow(record, in: self, by: actor, at: clock.now)
    try body(workflow)
    return try workflow.save(over: isNew ? nil : record)
  }
}
