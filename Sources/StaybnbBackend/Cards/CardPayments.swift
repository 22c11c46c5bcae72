import Foundation
import StaybnbCore
import StaybnbDatabase

/// Keeps bookings and Stripe in step. Each call to Stripe stands between transactions, and what it
/// needs in order to be repeated is stored before it.
///
/// A webhook, a returning guest and the server's own checks all end in the same step: ask Stripe how
/// things are now, and take that in. Its functions throw a ``ProviderFailure`` where Stripe does not say.
package struct CardPayments: Sendable {
  /// After this long, a transfer whose worker has died is checked again.
  private static let lease: TimeInterval = 45
  /// Stripe may have forgotten a key that is older.
  private static let keyLife: TimeInterval = 23 * 3600

  let database: Database
  let clock: WallClock
  /// A server without one still finds what waits for Stripe, so that the host hears of it.
  let processor: (any CardProcessing)?

  private var stripe: any CardProcessing {
    get throws(ProviderFailure) {
      guard let processor else {
        throw ProviderFailure(.temporary, "STAYBNB_STRIPE_KEY is not set")
      }
      return processor
    }
  }

  /// The address of the page on which to pay what is due, or nil where nothing is.
  ///
  /// A booking gets a new checkout only once Stripe has said that its last one cannot be paid.
  func checkoutURL(for token: SecretToken, site: String) throws -> String? {
    // It goes round again after a checkout that has expired, or whose amount is out of date.
    for _ in 0..<4 {
      var planned: Transfer?
      let record = try change(.token(token), by: .guest) { planned = $0.planCheckout() }
      guard let record else { throw StayError.noBooking }
      guard let planned else { return nil }
      let checkout =
        try planned.stripeID.map { try fetch($0, as: planned, of: record) }
        ?? open(planned, of: record, site: site)
      let after = try change(.token(token)) { $0.take(checkout) }
      switch checkout.state {
      case .open(let url):
        if let current = after?.checkout, current.key == planned.key, after?.wants(current) == true
        {
          return url
        }
      case .expired: continue
      case .paid, .processing: return nil
      }
    }
    throw ProviderFailure(.temporary, "the amount that is due keeps changing")
  }

  /// Finds out whether a guest who is back from Stripe has paid.
  func settleCheckout(of token: SecretToken) throws {
    let record = try database.read { try $0.existingRecord(token) }
    if let checkout = record.checkout, checkout.state == .open { try check(checkout, of: record) }
  }

  /// Acts on a webhook. Only its subject is believed, and Stripe is asked for the rest.
  func receive(webhook body: [UInt8], signature: String) throws {
    switch try stripe.subject(ofWebhook: body, signature: signature, at: clock.now) {
    case .checkout(let id):
      try take(stripe.checkout(id))
    case .refund(let id):
      let refund = try stripe.refund(id)
      guard let intent = refund.intent else { return }
      // News of a refund can overtake that of its payment.
      if try database.read({ try $0.record(.stripe(intent)) }) == nil {
        try stripe.checkout(paidBy: intent).map(take)
      }
      try change(.stripe(intent)) { $0.take(refund) }
    case nil: break
    }
  }

  private func take(_ checkout: Checkout) throws {
    if try change(.stripe(checkout.id), { $0.take(checkout) }) == nil, let key = checkout.key {
      try change(.transfer(key: key)) { $0.take(checkout) }
    }
  }

  /// Checks the next transfer that is due, and returns whether there was one.
  @discardableResult
  package func checkNext() throws -> Bool {
    guard let key = try database.read({ try $0.transferToCheck(at: clock.now) }) else {
      return false
    }
    var claimed: Transfer?
    let record = try change(.transfer(key: key)) { flow in
      claimed = flow.record.transfers.first {
        $0.key == key && $0.checkAt ?? .distantFuture <= flow.now
      }
      if let claimed { flow.update(claimed) { $0.checkAt = flow.now + Self.lease } }
    }
    guard let record, let claimed else { return true }
    do {
      try check(claimed, of: record)
    } catch let failure as ProviderFailure {
      try change(.transfer(key: key)) { $0.take(failure, checking: key) }
      throw failure
    }
    return true
  }

  private func check(_ transfer: Transfer, of record: BookingRecord) throws {
    let booking = BookingKey.transfer(key: transfer.key)
    switch (transfer.kind, transfer.stripeID) {
    case (.payment, nil):
      try change(booking) { $0.abandon(transfer, problem: nil) }
    case (.payment, let id?):
      let checkout = try fetch(id, as: transfer, of: record)
      try change(booking) { $0.take(checkout) }
    case (.refund, let id):
      let refund = try id.map(stripe.refund) ?? make(transfer, in: record.booking.quote.currency)
      try change(booking) { $0.take(refund) }
    }
  }

  private func open(_ planned: Transfer, of record: BookingRecord, site: String) throws -> Checkout
  {
    let booking = record.booking
    let part =
      planned.amount == booking.quote.total ? "" : record.paid == 0 ? "Prepayment. " : "Balance. "
    let order = CheckoutOrder(
      key: planned.key, reference: booking.reference, amount: planned.amount,
      currency: booking.quote.currency, title: booking.title,
      details: "\(part)\(booking.dates.longText), booking \(booking.reference)",
      email: booking.email, expiresAt: planned.checkoutEnd,
      successURL: site + PagePath.afterPayment(booking.token),
      cancelURL: site + PagePath.trip(booking.token))
    do throws(ProviderFailure) {
      return try stripe.openCheckout(order)
    } catch {
      // Stripe repeats even a failure for the same key, so after one the next try needs another.
      if error.kind != .unanswered {
        try change(.token(booking.token)) { $0.abandon(planned, problem: error.description) }
      }
      throw error
    }
  }

  /// A checkout as it is now, after closing it if it is open and should not be.
  private func fetch(_ id: String, as transfer: Transfer, of record: BookingRecord) throws
    -> Checkout
  {
    let checkout = try stripe.checkout(id)
    guard case .open = checkout.state, !record.wants(transfer) || transfer.checkoutEnd <= clock.now
    else { return checkout }
    do throws(ProviderFailure) {
      return try stripe.expireCheckout(id)
    } catch {
      guard error.kind == .refused else { throw error }
      // The guest has just paid it.
      return try stripe.checkout(id)
    }
  }

  private func make(_ refund: Transfer, in currency: Currency) throws -> CardRefund {
    let intent = refund.paymentIntent ?? ""
    if refund.createdAt + Self.keyLife < clock.now,
      let made = try stripe.refunds(to: intent).first(where: { $0.key == refund.key })
    {
      return made
    }
    return try stripe.makeRefund(of: refund.amount, in: currency, to: intent, key: refund.key)
  }

  /// Returns the booking as it then is, or nil where there is none.
  @discardableResult
  private func change(
    _ key: BookingKey, by actor: BookingEvent.Actor = .stripe, _ body: (BookingWorkflow) -> Void
  ) throws -> BookingRecord? {
    try database.write { transaction in
      try transaction.record(key).map {
        try transaction.change($0, by: actor, at: clock, body).record
      }
    }
  }
}

extension BookingWorkflow {
  fileprivate func take(_ failure: ProviderFailure, checking key: SecretToken) {
    guard let transfer = record.transfers.first(where: { $0.key == key }), transfer.isUnderWay
    else { return }
    switch (failure.kind, transfer.kind, transfer.stripeID) {
    case (.refused, .refund, nil):
      fail(transfer, reason: failure.description)
    case (.refused, .payment, let id?) where transfer.checkoutEnd <= now:
      // As after a change from a test key to a live one.
      giveUp(transfer, as: id, because: "Stripe no longer knows a checkout")
    default:
      let next = transfer.nextCheck(after: now)
      update(transfer) { ($0.checkAt, $0.problem) = (next, failure.description) }
      if transfer.createdAt + 3600 <= now, record.sentReminders.insert(.stuck).inserted {
        tell(host: .money(report(of: transfer, stuckBy: failure)))
      }
    }
  }

  private func report(of transfer: Transfer, stuckBy failure: ProviderFailure) -> String {
    let (amount, cause) = (format(transfer.amount), Wording.sentence(failure.description))
    return transfer.kind == .refund
      ? "The refund of \(amount) is waiting for Stripe. \(cause) It is tried again until it is "
        + "made, so do not also make it yourself."
      : "Stripe has not said whether \(amount) was paid. \(cause) The booking does not expire "
        + "until it does."
  }
}
