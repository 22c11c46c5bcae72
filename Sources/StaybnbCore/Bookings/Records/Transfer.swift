import Foundation

/// One payment or refund of a booking, made or under way.
package struct Transfer: Hashable, Sendable {
  package enum Kind: String, Sendable {
    case payment, refund
  }

  package enum State: String, Sendable {
    /// It is stored, and Stripe may or may not have heard of it.
    case planned
    /// Stripe has it: a checkout that can be paid, or a refund that is on its way.
    case open
    case done
    /// No money moved, and none will.
    case void
  }

  /// Names it to Stripe, and is the idempotency key of the call that makes it.
  package let key: SecretToken
  package let kind: Kind
  package let method: PaymentPlan.Method
  package let amount: Amount
  package var state: State
  package let createdAt: Date
  /// Stripe's id of the Checkout Session or the refund.
  package var stripeID: String?
  /// Stripe's id of the payment that this is, or that this refunds.
  package var paymentIntent: String?
  /// When to ask Stripe about it next; nil once it is settled.
  package var checkAt: Date?
  /// Why the last call to Stripe failed, or why it is void.
  package var problem: String?

  package init(
    key: SecretToken = SecretToken(), kind: Kind, method: PaymentPlan.Method, amount: Amount,
    state: State, createdAt: Date, stripeID: String? = nil, paymentIntent: String? = nil,
    checkAt: Date? = nil, problem: String? = nil
  ) {
    self.key = key
    self.kind = kind
    self.method = method
    self.amount = amount
    self.state = state
    self.createdAt = createdAt
    self.stripeID = stripeID
    self.paymentIntent = paymentIntent
    self.checkAt = checkAt
    self.problem = problem
  }

  package var isUnderWay: Bool { state == .planned || state == .open }
}
