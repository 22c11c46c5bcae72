/// What a guest agrees to besides the price, and the steps that a booking must go through.
///
/// A booking keeps the terms under which it was made.
package struct BookingTerms: Hashable, Sendable, Codable {
  /// The version of the terms of a site that has set none.
  package static let noVersion = "none"

  package let confirmsEmail: Bool
  package let needsApproval: Bool
  /// Nil where the site asks for no payment.
  package let payment: PaymentPlan?
  /// Nil where cancelling is free.
  package let cancellation: CancellationPolicy?
  /// The host's own terms, as plain text.
  package let text: String?
  /// It differs wherever anything else here does.
  package let version: String

  package init(
    confirmsEmail: Bool = false, needsApproval: Bool = false, payment: PaymentPlan? = nil,
    cancellation: CancellationPolicy? = nil, text: String? = nil
  ) {
    self.confirmsEmail = confirmsEmail
    self.needsApproval = needsApproval
    self.payment = payment
    self.cancellation = cancellation
    self.text = text
    let parts = [
      confirmsEmail ? "email" : nil, needsApproval ? "approval" : nil,
      payment.map { "\($0.method.rawValue) \($0.prepayPercent) \($0.balanceDays) \($0.holdDays)" },
      cancellation?.description, text,
    ]
    var fingerprint = Fingerprint()
    fingerprint.add(ArraySlice(parts.map { $0 ?? "" }.joined(separator: "\n").utf8))
    version = parts.allSatisfy { $0 == nil } ? Self.noVersion : fingerprint.description
  }

  /// Whether there is anything that a guest must be shown before they book.
  package var needsAgreement: Bool { text != nil || cancellation != nil }

  /// What a guest has to pay before a booking that is made on `day` is confirmed.
  package func priceOfConfirming(_ quote: Quote, checkIn: Day, bookedOn day: Day) -> Amount {
    guard let payment, payment.method == .card || payment.holdDays > 0 else { return 0 }
    return payment.firstPayment(of: quote, checkIn: checkIn, bookedOn: day)
  }
}
