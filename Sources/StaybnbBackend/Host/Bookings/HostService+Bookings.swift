import StaybnbCore
import StaybnbDatabase

/// What a host says to the guest with a change.
package struct HostRemark: Sendable {
  let reason: String?
  let sendsMail: Bool

  /// Throws where `reason` is not plain text. With `sendsMail` off, nobody gets an email.
  package init(reason: String? = nil, sendsMail: Bool = true) throws(StayError) {
    self.reason = try checkedHostText(reason, named: "reason")
    self.sendsMail = sendsMail
  }
}

/// Nil for a blank.
func checkedHostText(_ text: String?, named field: String) throws(StayError) -> String? {
  guard let plain = (text ?? "").plainText(atMost: 2000) else {
    throw .invalid("the \(field)", mustBe: "plain text of at most 2,000 characters")
  }
  return plain.isEmpty ? nil : plain
}

/// Reading and answering bookings, and keeping their accounts.
extension HostService {
  /// The bookings of one stay or of all, by check-in. With `upcomingOnly`, those that are cancelled
  /// or over are left out, unless their guest is owed money.
  package func bookings(of stay: Listing.ID?, upcomingOnly: Bool) throws -> [BookingRecord] {
    var records: [BookingRecord] = []
    try database.read { transaction in
      let today = try transaction.today(by: clock)
      try Page.forEachItem(
        fetch: { try transaction.records(of: stay, after: $0, limit: 500) },
        visit: {
          if !upcomingOnly || TripGroup(of: $0.booking, today: today) == .upcoming || $0.excess > 0
          {
            records.append($0)
          }
        })
    }
    return records.sorted { $0.booking.dates.checkIn < $1.booking.dates.checkIn }
  }

  package func booking(reference: String) throws -> (record: BookingRecord, history: [BookingEvent])
  {
    try database.read { transaction in
      let record = try transaction.existingRecord(reference: reference)
      return (record, try transaction.history(of: record.booking.reference))
    }
  }

  package func approve(_ reference: String) throws -> BookingChange {
    try change(reference) { try $0.approve() }
  }

  package func decline(_ reference: String, remark: HostRemark) throws -> BookingChange {
    try change(reference, remark) { try $0.decline(reason: remark.reason) }
  }

  /// Cancels bookings, even ones that have begun: all of them, or after a failure none. `email`
  /// adds those of that address that are not over.
  package func cancel(
    _ references: [String], email: String? = nil, refund: RefundChoice? = nil,
    remark: HostRemark
  ) throws -> [BookingChange] {
    let email = try email.map(BookingRequest.checked(email:))
    return try database.write { transaction in
      let today = try transaction.today(by: clock)
      let ofGuest = try email.map(transaction.records(email:))?.map(\.booking)
        .filter { TripGroup(of: $0, today: today) == .upcoming }.map(\.reference)
      var seen = Set<String>()
      let all = (references + (ofGuest ?? [])).filter { seen.insert($0.uppercased()).inserted }
      return try all.map { reference in
        try change(reference, remark, in: transaction) {
          try $0.cancelForHost(refund: refund, reason: remark.reason)
        }
      }
    }
  }

  /// Replaces the note that only the host sees. Nil removes it.
  package func setNote(_ text: String?, of reference: String) throws -> BookingChange {
    let note = try checkedHostText(text, named: "note")
    return try change(reference) { workflow in
      guard workflow.record.note != note else { return }
      guard !workflow.record.isErased else {
        throw workflow.refusal("its guest has been erased", to: "given a note")
      }
      workflow.record.note = note
      workflow.log(note == nil ? "Removed the note" : "Wrote a note")
    }
  }

  // MARK: Money

  /// Records what the guest has paid the host. Without an amount, it is what was due. Of a
  /// payment for a booking that has ended, all but what is `kept` is owed back.
  package func recordPayment(_ amount: Amount?, keeping kept: Amount? = nil, for reference: String)
    throws -> BookingChange
  {
    try change(reference) { workflow in
      let due = workflow.record.nextPayment?.amount ?? workflow.record.outstanding
      guard amount != nil || due > 0 else { throw workflow.refusal("nothing is due", to: "paid") }
      try workflow.recordDirectPayment(amount ?? due, keeping: kept)
    }
  }

  package func undoPayment(for reference: String) throws -> BookingChange {
    try change(reference) { try $0.undoDirectPayment() }
  }

  /// Has Stripe make a refund, or records one that the host has made. Without an amount, it is what
  /// the guest is owed.
  package func refund(_ amount: Amount?, for reference: String, by method: PaymentPlan.Method)
    throws -> BookingChange
  {
    try change(reference) { workflow in
      guard amount != nil || workflow.record.excess > 0 else {
        throw workflow.refusal("nothing is owed, so give an amount", to: "refunded")
      }
      let refund = method == .card ? workflow.refundToCard : workflow.recordDirectRefund
      try refund(amount ?? workflow.record.excess)
    }
  }

  func change(
    _ reference: String, _ remark: HostRemark? = nil, _ body: (BookingWorkflow) throws -> Void
  ) throws -> BookingChange {
    try database.write { try change(reference, remark, in: $0, body) }
  }

  private func change(
    _ reference: String, _ remark: HostRemark?, in transaction: Transaction,
    _ body: (BookingWorkflow) throws -> Void
  ) throws -> BookingChange {
    try transaction.change(transaction.existingRecord(reference: reference), by: .host, at: clock) {
      guard expectedBookingVersion ?? $0.record.version == $0.record.version else {
        throw EditConflict()
      }
      $0.sendsMail = remark?.sendsMail ?? true
      try body($0)
    }
  }
}
