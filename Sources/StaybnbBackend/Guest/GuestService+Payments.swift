import StaybnbCore

/// Paying by card. Each function waits for Stripe, and throws a ``ProviderFailure`` without it.
extension GuestService {
  package var cardPayments: CardPayments {
    CardPayments(database: database, clock: clock, processor: providers.cards)
  }

  /// The address of Stripe's page for what is due, or nil where nothing can be paid by card.
  package func checkoutURL(for token: SecretToken) throws -> String? {
    guard providers.cards != nil, let site = view(try host.settings()).site else { return nil }
    return try cardPayments.checkoutURL(for: token, site: site)
  }

  /// Finds out whether a guest who is back from Stripe has paid.
  package func settleCheckout(of token: SecretToken) throws {
    try cardPayments.settleCheckout(of: token)
  }

  /// Acts on Stripe's call, if `signature` shows that it is Stripe's.
  package func receive(webhook body: [UInt8], signature: String) throws {
    guard providers.cards != nil else { throw StayError(.notFound, "This site takes no cards") }
    try cardPayments.receive(webhook: body, signature: signature)
  }
}
