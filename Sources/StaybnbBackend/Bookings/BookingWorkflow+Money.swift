import StaybnbCore

/// Money in and out. Whatever the host has beyond a booking's price goes back to the guest: to
/// their card where it came from one, and otherwise by the host's hand.
extension BookingWorkflow {
  func update(_ transfer: Transfer, _ change: (inout Transfer) -> Void) {
    guard let index = record.transfers.firstIndex(where: { $0.key == transfer.key }) else { return }
    change(&record.transfers[index])
  }

  /// Records money that the host was given. For a booking that has ended, it is then owed back,
  /// but for what is `kept`.
  func recordDirectPayment(_ amount: Amount, keeping kept: Amount?) throws {
    if booking.status == .confirmed {
      guard kept == nil else { throw refusal("it still stands", to: "given an amount to keep") }
      try check(amount, atMost: record.outstanding, "is left to pay")
    } else {
      try check(amount, atMost: booking.quote.total, "the booking cost")
      if let kept { try check(kept, atMost: amount, "was paid", field: "kept") }
      record.waived = record.waived.less(kept ?? 0)
    }
    record.transfers.append(
      Transfer(kind: .payment, method: .direct, amount: amount, state: .done, createdAt: now))
    log("Recorded a payment of \(format(amount))")
    acknowledge(payment: amount)
  }

  /// Strikes out the last payment that the host recorded. The stage stays as it is.
  func undoDirectPayment() throws {
    let last = record.lastDirectPayment
    guard let last, last.amount <= record.received else {
      let cause = last == nil ? "you have recorded no payment" : "the payment has been refunded"
      throw refusal(cause, to: "corrected")
    }
    update(last) { ($0.state, $0.problem) = (.void, "recorded by mistake") }
    log("Struck out the payment of \(format(last.amount))")
  }

  /// Records money that the host has paid back.
  func recordDirectRefund(_ amount: Amount) throws {
    try check(amount, atMost: record.received, "the guest has paid")
    add(
      refund: Transfer(kind: .refund, method: .direct, amount: amount, state: .done, createdAt: now)
    )
    log("Recorded a refund of \(format(amount))")
    tell(guest: .refunded(amount, toCard: false))
  }

  /// Has Stripe pay some money back, at the host's wish.
  func refundToCard(_ amount: Amount) throws {
    let payments = record.refundablePayments
    let most = min(record.received, payments.map(\.amount).sum)
    try check(amount, atMost: most, "can go back to a card", step: booking.quote.currency.cardStep)
    planRefunds(of: amount, to: payments)
  }

  /// A card to which a refund has failed is not tried again unasked.
  func refundExcess() {
    let failed = record.transfers.filter { $0.kind == .refund && $0.state == .void }
    planRefunds(
      of: record.excess,
      to: record.refundablePayments.filter { !failed.map(\.paymentIntent).contains($0.intent) })
  }

  /// What goes beyond what was owed is goodwill, which the guest is not asked to pay again.
  func add(refund: Transfer) {
    record.waived = min(booking.quote.total, record.waived + refund.amount.less(record.excess))
    record.transfers.append(refund)
  }

  func acknowledge(payment amount: Amount) {
    if !confirmIfPaid(), booking.stage != .awaitingEmail { tell(guest: .paymentReceived(amount)) }
  }

  /// `what` ends the sentence "…more than the $50 that".
  func check(
    _ amount: Amount, atMost most: Amount, _ what: String, step: Amount? = nil,
    field: String = "amount"
  ) throws {
    let step = step ?? booking.quote.currency.minorUnit
    guard amount > 0, amount == amount.rounded(downTo: step) else {
      throw StayError.invalid("the amount", mustBe: "above 0, in steps of \(format(step))")
    }
    guard amount <= most else {
      throw StayError(
        .againstRules,
        "\(format(amount)) is more than the \(format(most)) that \(what) (\(booking.reference))",
        field: field)
    }
  }

  private func planRefunds(of amount: Amount, to payments: [(intent: String, amount: Amount)]) {
    var left = amount
    for payment in payments where left > 0 {
      let part = min(left, payment.amount)
      add(
        refund: Transfer(
          kind: .refund, method: .card, amount: part, state: .planned, createdAt: now,
          paymentIntent: payment.intent, checkAt: now))
      log("Asked Stripe to refund \(format(part))")
      left = left.less(part)
    }
  }
}
