/// Payments, the cancellation policy and refunds.
extension GuestText {
  package typealias Section = (title: String, text: String)

  package static let termsTitle = "Terms"
  package static let cancellationTitle = "Cancellation"
  package static let checkoutFailed =
    "The payment page could not be opened, and nothing was charged. Please try again in a moment."
  package static let paymentIsBeingChecked =
    "We are checking your payment, and this page will update. There is no need to pay again."
  package static let refundTakesDays = "A refund to a card usually shows within 5 to 10 days."

  /// What a guest reads before booking, other than the host's own terms. Without dates it is general.
  package static func conditions(of terms: BookingTerms, quote: Quote, checkIn: Day?, today: Day)
    -> [Section]
  {
    let payment = checkIn.flatMap { schedule(of: terms, quote: quote, checkIn: $0, today: today) }
    return [
      ("How it works", steps(of: terms).joined(separator: " ")), ("Payment", payment ?? ""),
      (cancellationTitle, policy(of: terms, checkIn: checkIn, today: today) ?? ""),
    ].filter { !$0.1.isEmpty }
  }

  /// The host's own terms, if there are any.
  package static func hostTerms(_ terms: BookingTerms) -> [Section] {
    terms.text.map { [(termsTitle, $0)] } ?? []
  }

  private static func schedule(of terms: BookingTerms, quote: Quote, checkIn: Day, today: Day)
    -> String?
  {
    guard let plan = terms.payment else { return nil }
    let first = plan.firstPayment(of: quote, checkIn: checkIn, bookedOn: today)
    let rest = plan.payable(quote.total.less(first), in: quote.currency)
    let (when, money) = (terms.needsApproval ? "once the host approves" : "now", quote.currency)
    let parts = [
      first > 0 ? "\(money.format(first)) \(when)" : nil,
      rest > 0 ? "\(money.format(rest)) by \(plan.balanceDay(checkIn: checkIn).longText)" : nil,
    ].compactMap { $0 }
    return parts.isEmpty ? nil : "You pay \(parts.joined(separator: ", and "))."
  }

  /// A line for each step that still lies ahead. Nil where no money and no policy are in play.
  package static func policy(of terms: BookingTerms, checkIn: Day?, today: Day) -> String? {
    guard let policy = terms.cancellation else {
      return terms.payment == nil ? nil : "Cancel up to the day of arrival for a full refund."
    }
    let steps = policy.steps.filter {
      $0.percent > 0 && checkIn.map(today.days) ?? .max >= $0.days
    }
    guard let last = steps.last else { return "What you pay is not refunded if you cancel." }
    let lines = steps.map { step in
      let when =
        checkIn.map { "by \($0.adding(days: -step.days).longText)" }
        ?? (step.days == 0
          ? "up to the day of arrival"
          : "\(Wording.count(step.days, "day")) or more before arrival")
      let refund = step.percent == 100 ? "a full refund" : "\(step.percent)% of what you have paid"
      return "Cancel \(when) for \(refund)."
    }
    return (lines + (last.days > 0 ? ["After that there is no refund."] : [])).joined(
      separator: "\n")
  }

  /// A booking's account, line by line.
  package static func account(of booking: Booking) -> [Section] {
    guard let payment = booking.payment else { return [] }
    let rows: [(String, Amount)] = [
      ("Paid", payment.paid), ("Refunded", payment.refunded),
      ("Refund to come", payment.refundDue),
      (payment.dueOn.map { "To pay by \($0.longText)" } ?? "To pay now", payment.due),
      (payment.due > 0 ? "To pay later" : "Not paid yet", payment.outstanding.less(payment.due)),
    ]
    return rows.filter { $0.1 > 0 }.map { ($0, booking.quote.currency.format($1)) }
  }

  /// What the top of a booking's page says: its next step, or the money that is still to move.
  package static func prompt(for booking: Booking) -> String? {
    guard booking.nextStep == nil, let payment = booking.payment else { return booking.nextStep }
    let money = booking.quote.currency
    if payment.refundDue > 0 { return "You will get \(money.format(payment.refundDue)) back." }
    guard payment.due > 0 else { return nil }
    return
      "Please pay \(money.format(payment.due)) \(payment.dueOn.map { "by \($0.longText)" } ?? "now")."
  }

  /// The words of the button that leads to Stripe.
  package static func payTitle(for booking: Booking) -> String {
    "Pay \(booking.quote.currency.format(booking.payment?.due ?? 0))"
  }

  /// What a confirmation says below the price, other than the host's own terms.
  package static func notes(on booking: Booking, today: Day) -> [Section] {
    let policy = policy(of: booking.terms, checkIn: booking.dates.checkIn, today: today)
    return [
      (cancellationTitle, booking.canBeCancelled(on: today) ? policy : nil),
      ("Your message", booking.message),
    ].compactMap { title, text in text.map { (title, $0) } }
  }

  static func refundIfCancelled(_ booking: Booking) -> String? {
    guard let payment = booking.payment, payment.paid > 0 else { return nil }
    let (money, refund) = (booking.quote.currency, payment.refundIfCancelled)
    let paid = money.format(max(refund, payment.paid.less(payment.refunded + payment.refundDue)))
    guard refund > 0 else { return "None of the \(paid) that you paid will be refunded." }
    let share = money.format(refund)
    return "You get back \(share == paid ? "all" : share) of the \(paid) that you paid."
  }

  package static func refundChanged(to refund: String) -> String {
    "The refund has changed, and is now \(refund). Nothing was cancelled."
  }
}
