/// How a site takes bookings, payments and mail. With none of it set, a booking is confirmed at
/// once, costs nothing to cancel and tells nobody.
package struct BookingSettings: Hashable, Sendable {
  package enum Mode: String, CaseIterable, Sendable {
    case instant, request
  }

  /// The address at which guests reach the site, with no slash at its end.
  package internal(set) var siteURL: String?
  /// The sender of every email. Without one, none is written.
  package internal(set) var mailFrom: String?
  /// Where the host's email goes.
  package internal(set) var notify: String?
  /// For the stays that have no mode of their own.
  package internal(set) var mode = Mode.instant
  package internal(set) var confirmsEmail = false
  /// How long a request waits for the host.
  package internal(set) var answerHours = 48
  package internal(set) var prepayPercent = 100
  package internal(set) var balanceDays = 14
  package internal(set) var paymentInstructions: String?
  package internal(set) var paymentDays = 0
  package internal(set) var cancellation: CancellationPolicy?
  package internal(set) var terms: String?
  /// How many days before arrival the guest is sent its details.
  package internal(set) var arrivalMailDays = 3
  /// How many days after check-out a guest is erased; nil for never.
  package internal(set) var eraseAfter: Int?

  package init() {}

  /// The terms of a new booking. `mode` is the stay's own, if it has one.
  package func terms(mode: Mode?, sendsMail: Bool, takesCards: Bool) -> BookingTerms {
    let method: PaymentPlan.Method? =
      takesCards ? .card : paymentInstructions == nil ? nil : .direct
    return BookingTerms(
      confirmsEmail: confirmsEmail && sendsMail, needsApproval: mode ?? self.mode == .request,
      payment: method.map {
        PaymentPlan(
          method: $0, prepayPercent: prepayPercent, balanceDays: balanceDays,
          holdDays: $0 == .direct ? paymentDays : 0)
      }, cancellation: cancellation, text: terms)
  }
}
