/// A booking's account. Every figure follows from its total, what is waived and its transfers.
extension BookingRecord {
  private var currency: Currency { booking.quote.currency }
  private var plan: PaymentPlan? { booking.terms.payment }
  private var step: Amount { plan?.step(in: currency) ?? currency.minorUnit }

  private func sum(of kind: Transfer.Kind, where counts: (Transfer) -> Bool) -> Amount {
    transfers.filter { $0.kind == kind && counts($0) }.map(\.amount).sum
  }

  package var paid: Amount { sum(of: .payment) { $0.state == .done } }
  package var refunded: Amount { sum(of: .refund) { $0.state == .done } }
  /// What is on its way back to a card.
  package var refunding: Amount { sum(of: .refund, where: \.isUnderWay) }

  /// What the host has, once the refunds that are under way have been made.
  package var received: Amount { paid.less(refunded + refunding) }

  /// What the host is to have in the end.
  private var price: Amount { booking.quote.total.less(waived) }

  /// What the guest has still to pay.
  package var outstanding: Amount {
    guard booking.status == .confirmed else { return 0 }
    return plan?.payable(price.less(received), in: currency) ?? price.less(received)
  }

  /// What the host has too much, with no refund under way.
  package var excess: Amount { received.less(price).rounded(downTo: step) }

  /// The day on which the guest's next payment is due, which may have passed.
  package var dueDay: Day? { nextPayment.map { $0.by ?? dueFrom } }

  /// What it earns the host, paid or not, and the taxes on top of that. One that has ended earns
  /// what was kept, and one that waits nothing yet.
  package var earnings: (revenue: Amount, taxes: Amount) {
    guard booking.stage == .confirmed else {
      return (booking.stage.isWaiting ? 0 : min(received, price), 0)
    }
    let taxes = min(price, booking.quote.sum(of: .tax))
    return (price.less(taxes), taxes)
  }

  /// What is missing of the payment that is due on booking.
  private var firstPaymentLeft: Amount {
    guard let plan else { return 0 }
    let first = plan.firstPayment(
      of: booking.quote, checkIn: booking.dates.checkIn, bookedOn: booking.bookedOn)
    return min(outstanding, plan.payable(first.less(received), in: currency))
  }

  /// Whether it cannot be confirmed before more is paid.
  package var needsPaymentFirst: Bool {
    let price = booking.terms.priceOfConfirming(
      booking.quote, checkIn: booking.dates.checkIn, bookedOn: booking.bookedOn)
    return price > 0 && firstPaymentLeft > 0
  }

  /// The payment that the guest is asked for, with its last day unless it is due now.
  package var nextPayment: (amount: Amount, by: Day?)? {
    guard plan != nil, outstanding > 0 else { return nil }
    if booking.stage == .awaitingPayment { return (firstPaymentLeft, nil) }
    guard booking.stage == .confirmed else { return nil }
    if paid == 0, firstPaymentLeft > 0 { return (firstPaymentLeft, nil) }
    return (outstanding, balanceDay == dueFrom ? nil : balanceDay)
  }

  /// The day by which a confirmed booking must be paid in full, while it is not.
  package var balanceDay: Day? {
    guard booking.stage == .confirmed, outstanding > 0, let plan else { return nil }
    return max(dueFrom, plan.balanceDay(checkIn: booking.dates.checkIn))
  }

  /// What the guest gets back by cancelling on `day`. The policy binds only a confirmed booking.
  package func refund(forCancellingOn day: Day) -> Amount {
    guard booking.stage == .confirmed, let policy = booking.terms.cancellation else {
      return received
    }
    let percent = policy.percent(on: day, checkIn: booking.dates.checkIn)
    guard percent < 100 else { return received }
    return received.less(excess).share(percent: percent).rounded(downTo: step) + excess
  }

  /// The card payment that is under way, of which there is never more than one.
  package var checkout: Transfer? { transfers.last { $0.kind == .payment && $0.isUnderWay } }

  /// The latest of the payments that the host has recorded.
  package var lastDirectPayment: Transfer? {
    transfers.last { $0.kind == .payment && $0.method == .direct && $0.state == .done }
  }

  /// Whether a checkout is for just what the guest is asked to pay now.
  package func wants(_ checkout: Transfer) -> Bool { nextPayment?.amount == checkout.amount }

  /// What can still go back to each card payment, the latest first.
  package var refundablePayments: [(intent: String, amount: Amount)] {
    transfers.reversed().compactMap { payment in
      guard payment.kind == .payment, payment.state == .done, let intent = payment.paymentIntent
      else { return nil }
      let left = payment.amount.less(
        sum(of: .refund) { $0.paymentIntent == intent && $0.state != .void })
      return left > 0 ? (intent, left) : nil
    }
  }

  /// The account as the guest sees it, or nil where none is kept.
  package func payment(on day: Day, instructions: String?) -> Booking.Payment? {
    guard plan != nil || paid > 0 else { return nil }
    var payment = Booking.Payment()
    (payment.paid, payment.refunded, payment.refundDue) = (paid, refunded, refunding + excess)
    payment.outstanding = outstanding
    if let next = nextPayment {
      (payment.due, payment.dueOn, payment.instructions) = (next.amount, next.by, instructions)
    }
    if booking.canBeCancelled(on: day) { payment.refundIfCancelled = refund(forCancellingOn: day) }
    return payment
  }
}
