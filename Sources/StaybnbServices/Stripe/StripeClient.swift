import CCurl
import Foundation
import StaybnbBackend
import StaybnbCore

/// Stripe Checkout and refunds, over libcurl.
package struct StripeClient: CardProcessing {
  private static let version = "2026-12-16.endive"
  private static let secondsForACall = 10
  /// A failure that may pass is tried again after each of these pauses, with the same key.
  private static let pauses = [0.25, 1]

  private let key: String
  private let webhookSecret: String?
  private let address: String

  /// `address` replaces Stripe's own, for tests.
  package init(key: String, webhookSecret: String?, address: String? = nil) throws(StayError) {
    guard key.utf8.allSatisfy({ 0x21...0x7E ~= $0 }), !key.hasPrefix("pk_"),
      !key.hasPrefix("whsec_")
    else { throw .invalid("STAYBNB_STRIPE_KEY", mustBe: "a secret key, such as sk_live_…") }
    guard let address = BookingSettings.siteURL(address ?? "https://api.stripe.com"),
      address.hasPrefix("https:") || URLComponents(string: address)?.isLoopback == true
    else { throw .invalid("STAYBNB_STRIPE_API", mustBe: "an https address, or http on loopback") }
    try startSodium()
    self.key = key
    self.webhookSecret = webhookSecret
    self.address = address
  }

  package var takesWebhooks: Bool { webhookSecret != nil }

  package func openCheckout(_ order: CheckoutOrder) throws(ProviderFailure) -> Checkout {
    let item = "line_items[0]"
    let form: Parameters = [
      "mode": "payment", "submit_type": "pay", "client_reference_id": order.key,
      // With a bank debit, a completed Session is not yet paid.
      "allowed_payment_method_types[0]": "card", "adaptive_pricing[enabled]": false,
      "\(item)[quantity]": 1, "\(item)[price_data][currency]": order.currency.code.lowercased(),
      "\(item)[price_data][unit_amount]": order.currency.stripeUnits(of: order.amount),
      "\(item)[price_data][product_data][name]": String(order.title.prefix(200)),
      "\(item)[price_data][product_data][description]": order.details,
      "customer_email": order.email.allSatisfy(\.isASCII) ? order.email : nil,
      "metadata[booking]": order.reference,
      "payment_intent_data[description]": "Booking \(order.reference)",
      "expires_at": Int(exactly: order.expiresAt.timeIntervalSince1970.rounded(.down)),
      "success_url": order.successURL, "cancel_url": order.cancelURL,
    ]
    return try (call("checkout/sessions", posting: form, key: order.key) as StripeSession).checkout
  }

  package func checkout(_ id: String) throws(ProviderFailure) -> Checkout {
    try (call("checkout/sessions/\(Self.checked(id))") as StripeSession).checkout
  }

  package func checkout(paidBy intent: String) throws(ProviderFailure) -> Checkout? {
    try (list("checkout/sessions", of: intent) as [StripeSession]).first?.checkout
  }

  package func expireCheckout(_ id: String) throws(ProviderFailure) -> Checkout {
    let path = "checkout/sessions/\(try Self.checked(id))/expire"
    return try (call(path, posting: [:], key: SecretToken()) as StripeSession).checkout
  }

  package func makeRefund(
    of amount: Amount, in currency: Currency, to intent: String, key: SecretToken
  ) throws(ProviderFailure) -> CardRefund {
    let form: Parameters = [
      "payment_intent": intent, "amount": currency.stripeUnits(of: amount),
      "metadata[\(StripeRefund.keyName)]": key,
    ]
    var refund = try (call("refunds", posting: form, key: key) as StripeRefund).refund
    refund.key = key
    return refund
  }

  package func refund(_ id: String) throws(ProviderFailure) -> CardRefund {
    try (call("refunds/\(Self.checked(id))") as StripeRefund).refund
  }

  package func refunds(to intent: String) throws(ProviderFailure) -> [CardRefund] {
    try (list("refunds", of: intent) as [StripeRefund]).map(\.refund)
  }

  package func subject(ofWebhook body: [UInt8], signature: String, at time: Date) throws(StayError)
    -> WebhookSubject?
  {
    guard let webhookSecret else {
      throw StayError(.unavailable, "STAYBNB_STRIPE_WEBHOOK_SECRET is not set")
    }
    try StripeSignature(header: signature).check(body, secret: webhookSecret, at: time)
    guard let event = try? StripeEvent(json: Data(body)) else {
      throw StayError(.invalid, "The body is not a Stripe event")
    }
    return event.subject
  }

  /// An id goes into a path.
  private static func checked(_ id: String) throws(ProviderFailure) -> String {
    guard !id.isEmpty, id.allSatisfy({ $0.isASCII && ($0.isLetter || $0.isNumber || $0 == "_") })
    else { throw ProviderFailure(.refused, "that is not one of Stripe's ids") }
    return id
  }

  private func list<Item: Decodable>(_ path: String, of intent: String) throws(ProviderFailure)
    -> [Item]
  {
    let query: Parameters = ["payment_intent": intent, "limit": 100]
    return try (call(path + query.queryString) as StripeList<Item>).data
  }

  private func call<Reply: Decodable>(
    _ path: String, posting form: Parameters? = nil, key idempotencyKey: SecretToken? = nil
  ) throws(ProviderFailure) -> Reply {
    var pauses = Self.pauses[...]
    while true {
      let transfer = send(path, form: form, idempotencyKey: idempotencyKey)
      if transfer.code == CURLE_OK, transfer.status == 200 {
        guard let reply = try? Reply(json: Data(transfer.body)) else {
          throw ProviderFailure(.temporary, "Stripe's answer could not be read")
        }
        return reply
      }
      guard transfer.isWorthRepeating, let pause = pauses.popFirst() else {
        throw failure(of: transfer)
      }
      Thread.sleep(forTimeInterval: pause)
    }
  }

  private func send(_ path: String, form: Parameters?, idempotencyKey: SecretToken?) -> CurlTransfer
  {
    let transfer = CurlTransfer(
      url: "\(address)/v1/\(path)", milliseconds: Self.secondsForACall * 1000, mostBytes: 4 << 20)
    let headers = [
      "Authorization: Bearer \(key)", "Stripe-Version: \(Self.version)",
      idempotencyKey.map { "Idempotency-Key: \($0)" },
    ]
    transfer.set(CURLOPT_HTTPHEADER, headers.compactMap { $0 })
    if let form { transfer.set(CURLOPT_COPYPOSTFIELDS, String(form.queryString.dropFirst())) }
    transfer.perform()
    return transfer
  }

  private func failure(of transfer: CurlTransfer) -> ProviderFailure {
    guard transfer.code == CURLE_OK else {
      return ProviderFailure(.unanswered, "no answer from Stripe: \(transfer.cause)")
    }
    let said = (try? StripeError(json: Data(transfer.body)))?.error.message ?? ""
    let words = said.replacingOccurrences(of: key, with: "…").prefix(300)
    let kind: ProviderFailure.Kind =
      switch transfer.status {
      // Another call with the same key is still running.
      case 409: .unanswered
      case 400, 402, 404: .refused
      default: .temporary
      }
    return ProviderFailure(
      kind, "Stripe answered \(transfer.status)\(words.isEmpty ? "" : ": \(words)")")
  }
}

extension CurlTransfer {
  /// After a timeout the caller has waited long enough.
  fileprivate var isWorthRepeating: Bool {
    guard code == CURLE_OK else { return code != CURLE_OPERATION_TIMEDOUT }
    let advice = lines.map { $0.lowercased() }.last { $0.hasPrefix("stripe-should-retry:") }
    return advice?.contains("true") ?? (status == 409 || status == 429 || status >= 500)
  }
}
