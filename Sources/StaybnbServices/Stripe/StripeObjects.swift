import Foundation
import StaybnbBackend
import StaybnbCore

/// The parts of a Checkout Session that we read.
struct StripeSession: Decodable {
  private enum CodingKeys: String, CodingKey {
    case id, status, url, currency
    case key = "client_reference_id"
    case paymentStatus = "payment_status"
    case intent = "payment_intent"
    case amount = "amount_total"
  }

  let id: String
  let key: String?
  let status: String
  let paymentStatus: String?
  let url: String?
  let intent: String?
  let amount: Int64?
  let currency: String?

  var checkout: Checkout {
    let currency = currency.flatMap { Currency($0) }
    return Checkout(
      id: id, key: key.flatMap { SecretToken($0) }, state: state,
      amount: amount.flatMap { currency?.amount(ofStripeUnits: $0) }, currency: currency)
  }

  private var state: Checkout.State {
    if status == "expired" { return .expired }
    if status == "complete", paymentStatus == "paid", let intent { return .paid(intent: intent) }
    // Guests are redirected to it.
    guard status == "open", let url, url.hasPrefix("http"), url.isPlainLine else {
      return .processing
    }
    return .open(url: url)
  }
}

/// The parts of a refund that we read.
struct StripeRefund: Decodable {
  private enum CodingKeys: String, CodingKey {
    case id, status, amount, currency, metadata
    case intent = "payment_intent"
    case reason = "failure_reason"
  }

  /// The name under which its metadata has our key.
  static let keyName = "staybnb_key"

  let id: String
  let status: String?
  let amount: Int64
  let currency: String?
  let metadata: [String: String]?
  let intent: String?
  let reason: String?

  var refund: CardRefund {
    let state: CardRefund.State =
      switch status {
      case "succeeded": .succeeded
      case "failed", "canceled":
        .failed(reason: (reason ?? status ?? "").replacingOccurrences(of: "_", with: " "))
      default: .pending
      }
    return CardRefund(
      id: id, key: metadata?[Self.keyName].flatMap { SecretToken($0) }, intent: intent,
      amount: currency.flatMap { Currency($0) }?.amount(ofStripeUnits: amount) ?? 0, state: state)
  }
}

/// An event's shape follows the account's API version, so only its type and its object's id are read.
struct StripeEvent: Decodable {
  struct Content: Decodable {
    let object: Object
  }

  struct Object: Decodable {
    let id: String?
  }

  let type: String
  let data: Content?

  var subject: WebhookSubject? {
    guard let id = data?.object.id else { return nil }
    if type.hasPrefix("checkout.session.") { return .checkout(id: id) }
    return type.hasPrefix("refund.") || type == "charge.refund.updated" ? .refund(id: id) : nil
  }
}

struct StripeList<Item: Decodable>: Decodable {
  let data: [Item]
}

struct StripeError: Decodable {
  struct Details: Decodable {
    let message: String?
  }

  let error: Details
}

extension Currency {
  /// What Stripe counts as one. It differs from ISO 4217 for three currencies.
  private var stripeUnit: Int64 {
    switch code {
    case "ISK", "UGX": Amount.unitsPerMajor / 100
    case "MGA": Amount.unitsPerMajor
    default: minorUnit.units
    }
  }

  func stripeUnits(of amount: Amount) -> Int64 { amount.units / stripeUnit }

  func amount(ofStripeUnits count: Int64) -> Amount {
    Amount(units: stripeUnit) * Int(clamping: count)
  }
}
