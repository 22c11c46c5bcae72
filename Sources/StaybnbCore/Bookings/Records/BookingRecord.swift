/// All that is kept of a booking. The guest sees only `booking`, with what is worked out from the
/// rest.
package struct BookingRecord: Hashable, Sendable {
  /// The messages that the passing of time sends, each once.
  package struct Reminders: OptionSet, Hashable, Sendable {
    package static let arrival = Reminders(rawValue: 1)
    package static let balance = Reminders(rawValue: 2)
    package static let overdue = Reminders(rawValue: 4)
    /// Stripe cannot be asked about a transfer.
    package static let stuck = Reminders(rawValue: 8)

    package let rawValue: Int

    package init(rawValue: Int) {
      self.rawValue = rawValue
    }
  }

  package var booking: Booking
  /// The idempotency key of the request that made it.
  package var requestKey: String
  /// The secret in the link that confirms the guest's address.
  package var emailCode: SecretToken?
  /// The host's private note.
  package var note: String?
  /// The oldest first.
  package var transfers: [Transfer] = []
  /// The part of the total that the guest need not pay, after a cancellation or as goodwill.
  package var waived = Amount.zero
  /// The day on which it was confirmed or last moved. No balance is due before it.
  package var dueFrom: Day
  package var sentReminders: Reminders = []
  package var isErased = false

  package init(_ booking: Booking, requestKey: String) {
    self.booking = booking
    self.requestKey = requestKey
    dueFrom = booking.bookedOn
  }

  /// It differs once anything has changed that a host would act on.
  package var version: String {
    let sums = [booking.quote.total, paid, refunded + refunding].map(\.description)
    let state = [booking.stage.rawValue, "\(booking.moves)", note ?? ""]
    return Fingerprint(of: sums + state).description
  }
}
