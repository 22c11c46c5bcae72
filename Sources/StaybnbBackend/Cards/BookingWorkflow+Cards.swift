import Foundation
import StaybnbCore

/// Taking in what Stripe says. Answers may come twice or out of order, so a transfer only ever moves
/// towards its last state: `done` for a payment, and `void` for a refund, which can fail late.
extension BookingWorkflow {
  /// The checkout to send the guest to, or to settle first. Nil where nothing can be paid by card.
  func planCheckout() -> Transfer? {
    if let checkout = record.checkout {
      if checkout.state == .open || (record.wants(checkout) && checkout.canBeOpened(at: now)) {
        return checkout
      }
      abandon(checkout, problem: nil)
    }
    guard booking.terms.payment?.method == .card, !isLate, let due = record.nextPayment?.amount
    else { return nil }
    let checkout = Transfer(
      kind: .payment, method: .card, amount: due, state: .planned, createdAt: now,
      checkAt: now + Transfer.openingSeconds)
    record.transfers.append(checkout)
    return checkout
  }

  /// Gives up a checkout whose address never reached us, and so no guest.
  func abandon(_ checkout: Transfer, problem: String?) {
    update(checkout) {
      if $0.state == .planned { ($0.state, $0.checkAt, $0.problem) = (.void, nil, problem) }
    }
  }

  func take(_ checkout: Checkout) {
    let own = record.transfers.first {
      $0.kind == .payment && ($0.stripeID.map { $0 == checkout.id } ?? ($0.key == checkout.key))
    }
    guard let own, own.state != .done else { return }
    switch checkout.state {
    case .open, .processing:
      guard own.isUnderWay else { return }
      let next = record.wants(own) ? own.nextCheck(after: now) : now + 5
      update(own) {
        ($0.state, $0.stripeID, $0.checkAt, $0.problem) = (.open, checkout.id, next, nil)
      }
    case .expired:
      update(own) { ($0.state, $0.stripeID, $0.checkAt) = (.void, checkout.id, nil) }
    case .paid where checkout.amount != own.amount || checkout.currency != booking.quote.currency:
      giveUp(
        own, as: checkout.id,
        because: "Stripe took another sum than the \(format(own.amount)) that was due")
    case .paid(let intent):
      update(own) {
        ($0.state, $0.stripeID, $0.paymentIntent) = (.done, checkout.id, intent)
        ($0.checkAt, $0.problem) = (nil, nil)
      }
      log("Paid \(format(own.amount)) by card")
      acknowledge(payment: own.amount)
      refundExcess()
    }
  }

  /// Stops waiting for a checkout that only the host can sort out.
  func giveUp(_ checkout: Transfer, as id: String, because cause: String) {
    guard checkout.state != .done, checkout.state != .void || checkout.problem != cause else {
      return
    }
    update(checkout) { ($0.state, $0.stripeID, $0.checkAt, $0.problem) = (.void, id, nil, cause) }
    log(cause)
    tell(host: .money("\(cause), so it was not counted. Look up \(id) at Stripe."))
  }

  func take(_ refund: CardRefund) {
    let known = record.transfers.first {
      $0.kind == .refund && ($0.stripeID.map { $0 == refund.id } ?? ($0.key == refund.key))
    }
    if case .failed(let reason) = refund.state {
      if let known { fail(known, as: refund.id, reason: reason) }
      return
    }
    let own = known ?? adopt(refund)
    // One that we gave up unsent has been made after all. One that Stripe failed stays so.
    guard own.isUnderWay || (own.state == .void && own.stripeID == nil) else { return }
    let isDone = refund.state == .succeeded
    let next = isDone ? nil : own.nextCheck(after: now)
    update(own) {
      ($0.state, $0.stripeID, $0.checkAt, $0.problem) = (
        isDone ? .done : .open, refund.id, next, nil
      )
    }
    if own.state != .open { tell(guest: .refunded(own.amount, toCard: true)) }
    if isDone { log("Refunded \(format(own.amount)) to the card") }
  }

  /// The money is then owed, and the host is told.
  func fail(_ refund: Transfer, as id: String? = nil, reason: String) {
    guard refund.state != .void else { return }
    update(refund) {
      ($0.state, $0.stripeID, $0.checkAt, $0.problem) = (.void, id ?? $0.stripeID, nil, reason)
    }
    log("The refund of \(format(refund.amount)) failed")
    tell(host: .money("The refund of \(format(refund.amount)) failed: \(Wording.sentence(reason))"))
  }

  /// A refund that the host made at Stripe.
  private func adopt(_ refund: CardRefund) -> Transfer {
    let transfer = Transfer(
      kind: .refund, method: .card, amount: refund.amount, state: .planned, createdAt: now,
      stripeID: refund.id, paymentIntent: refund.intent)
    add(refund: transfer)
    log("A refund of \(format(refund.amount)) was made at Stripe")
    return transfer
  }
}

extension Transfer {
  /// Stripe wants a checkout to last at least 30 minutes from the call that opens it, and a repeat
  /// of that call to be identical. So it is planned to last 35, and opened within 4.
  static let openingSeconds: TimeInterval = 4 * 60

  var checkoutEnd: Date { createdAt + 35 * 60 }

  func canBeOpened(at time: Date) -> Bool { time < createdAt + Self.openingSeconds }

  /// The older it is, the less often Stripe is asked.
  func nextCheck(after time: Date) -> Date {
    time + (10...3600).nearest(to: time.timeIntervalSince(createdAt) / 10)
  }
}
