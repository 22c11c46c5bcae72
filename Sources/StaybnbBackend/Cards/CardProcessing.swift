import Foundation
import StaybnbCore

/// Takes card payments on a page of its own, as Stripe Checkout does. Every call may be repeated.
package protocol CardProcessing: Sendable {
  /// Whether it has the secret by which to know a webhook.
  var takesWebhooks: Bool { get }
  func openCheckout(_ order: CheckoutOrder) throws(ProviderFailure) -> Checkout
  func checkout(_ id: String) throws(ProviderFailure) -> Checkout
  /// The checkout through which a payment was made, if it was made through one.
  func checkout(paidBy intent: String) throws(ProviderFailure) -> Checkout?
  /// It is refused unless the checkout is open.
  func expireCheckout(_ id: String) throws(ProviderFailure) -> Checkout
  /// For 24 hours, the same key gives the same refund.
  func makeRefund(of amount: Amount, in currency: Currency, to intent: String, key: SecretToken)
    throws(ProviderFailure) -> CardRefund
  func refund(_ id: String) throws(ProviderFailure) -> CardRefund
  func refunds(to intent: String) throws(ProviderFailure) -> [CardRefund]
  /// What a webhook is about, or nil where it is about nothing that we use. Throws unless it was
  /// signed by the processor a short time ago.
  func subject(ofWebhook body: [UInt8], signature: String, at time: Date) throws(StayError)
    -> WebhookSubject?
}

package enum WebhookSubject: Hashable, Sendable {
  case checkout(id: String)
  case refund(id: String)
}

/// What a guest is asked to pay.
package struct CheckoutOrder: Hashable, Sendable {
  package let key: SecretToken
  package let reference: String
  package let amount: Amount
  package let currency: Currency
  package let title: String
  package let details: String
  package let email: String
  package let expiresAt: Date
  package let successURL: String
  package let cancelURL: String
}

/// A page for one payment, as the processor has it now.
package struct Checkout: Hashable, Sendable {
  package enum State: Hashable, Sendable {
    case open(url: String)
    /// The guest has finished, and the money has not come yet.
    case processing
    case paid(intent: String)
    case expired
  }

  package let id: String
  /// The key of its order, if it is one of ours.
  package let key: SecretToken?
  package var state: State
  /// Nil where they make no sense to us.
  package var amount: Amount?
  package let currency: Currency?

  package init(id: String, key: SecretToken?, state: State, amount: Amount?, currency: Currency?) {
    self.id = id
    self.key = key
    self.state = state
    self.amount = amount
    self.currency = currency
  }
}

/// A refund, as the processor has it now.
package struct CardRefund: Hashable, Sendable {
  package enum State: Hashable, Sendable {
    case pending, succeeded
    case failed(reason: String)
  }

  package let id: String
  /// Nil where the host made it at the processor's own site.
  package var key: SecretToken?
  package let intent: String?
  package let amount: Amount
  package var state: State

  package init(id: String, key: SecretToken?, intent: String?, amount: Amount, state: State) {
    self.id = id
    self.key = key
    self.intent = intent
    self.amount = amount
    self.state = state
  }
}
