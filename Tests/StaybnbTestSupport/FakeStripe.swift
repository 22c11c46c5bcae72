import Foundation
import StaybnbBackend
import StaybnbCore

/// Stripe in memory, with its rules on keys, expiry and refunds. It is for one test at a time.
package final class FakeStripe: CardProcessing, @unchecked Sendable {
  package struct Session {
    package let order: CheckoutOrder
    package var checkout: Checkout

    package var url: String { "https://checkout.example/\(checkout.id)" }
    package var intent: String { "pi_\(checkout.id)" }
    package var isPaid: Bool { checkout.state == .paid(intent: intent) }
  }

  package static let signature = "signed"

  package var clock = WallClock.system
  package var line = FakeLine()
  /// Whether a new refund stays pending.
  package var refundsSlowly = false
  package var sessions: [Session] = []
  package private(set) var refunds: [CardRefund] = []
  /// The bodies of the webhooks that it has had cause to send.
  package var webhooks: [[UInt8]] = []
  private var refundKeys: [SecretToken: (answer: CardRefund, time: Date)] = [:]

  package init() {}

  // MARK: What guests, hosts and banks do

  /// Pays on a checkout's page, and returns whether it could still be paid.
  @discardableResult
  package func pay(at url: String) -> Bool {
    guard let index = sessions.firstIndex(where: { $0.url == url }), isOpen(index) else {
      return false
    }
    close(index, as: .paid(intent: sessions[index].intent))
    return true
  }

  /// Makes a refund with no key of ours, and returns whether that much was left.
  @discardableResult
  package func refundFromDashboard(_ amount: Amount, to intent: String) -> Bool {
    (try? addRefund(of: amount, to: intent, key: nil)) != nil
  }

  package func settleRefund(_ id: String, as state: CardRefund.State) {
    guard let index = refunds.firstIndex(where: { $0.id == id }) else { return }
    refunds[index].state = state
    webhooks.append(Array("refund \(id)".utf8))
  }

  // MARK: Its books

  /// The addresses of a booking's checkouts that can be paid now.
  package func payable(for reference: String) -> [String] {
    sessions.indices.filter { sessions[$0].order.reference == reference && isOpen($0) }
      .map { sessions[$0].url }
  }

  package func charged(for reference: String) -> Amount {
    payments(for: reference).map(\.order.amount).sum
  }

  package func refunded(for reference: String) -> Amount {
    let intents = payments(for: reference).map(\.intent)
    return refunds.filter { intents.contains($0.intent ?? "") && $0.state == .succeeded }
      .map(\.amount).sum
  }

  package func payments(for reference: String) -> [Session] {
    sessions.filter { $0.order.reference == reference && $0.isPaid }
  }

  // MARK: Its API

  package var takesWebhooks: Bool { true }

  package func openCheckout(_ order: CheckoutOrder) throws(ProviderFailure) -> Checkout {
    try line.carry { () throws(ProviderFailure) in
      // A repeat gets the first answer, whatever has happened since.
      if let earlier = sessions.first(where: { $0.order.key == order.key }) {
        guard earlier.order == order else { throw ProviderFailure(.refused, "the key was used") }
        var answer = earlier.checkout
        answer.state = .open(url: earlier.url)
        return answer
      }
      guard order.expiresAt >= clock.now + 1800 else {
        throw ProviderFailure(.refused, "expires_at is too soon")
      }
      let checkout = Checkout(
        id: "cs_\(sessions.count)", key: order.key, state: .processing, amount: order.amount,
        currency: order.currency)
      var session = Session(order: order, checkout: checkout)
      session.checkout.state = .open(url: session.url)
      sessions.append(session)
      return session.checkout
    }
  }

  package func checkout(_ id: String) throws(ProviderFailure) -> Checkout {
    try line.carry { () throws(ProviderFailure) in
      let index = try index(of: id)
      _ = isOpen(index)
      return sessions[index].checkout
    }
  }

  package func checkout(paidBy intent: String) throws(ProviderFailure) -> Checkout? {
    try line.carry { sessions.first { $0.intent == intent && $0.isPaid }?.checkout }
  }

  package func expireCheckout(_ id: String) throws(ProviderFailure) -> Checkout {
    try line.carry { () throws(ProviderFailure) in
      let index = try index(of: id)
      guard isOpen(index) else { throw ProviderFailure(.refused, "it is not open") }
      close(index, as: .expired)
      return sessions[index].checkout
    }
  }

  package func makeRefund(
    of amount: Amount, in currency: Currency, to intent: String, key: SecretToken
  ) throws(ProviderFailure) -> CardRefund {
    try line.carry { () throws(ProviderFailure) in
      if let earlier = refundKeys[key], clock.now < earlier.time + 86_400 { return earlier.answer }
      let refund = try addRefund(of: amount, to: intent, key: key)
      refundKeys[key] = (refund, clock.now)
      return refund
    }
  }

  package func refund(_ id: String) throws(ProviderFailure) -> CardRefund {
    try line.carry { () throws(ProviderFailure) in
      guard let refund = refunds.first(where: { $0.id == id }) else {
        throw ProviderFailure(.refused, "no such refund")
      }
      return refund
    }
  }

  package func refunds(to intent: String) throws(ProviderFailure) -> [CardRefund] {
    try line.carry { refunds.filter { $0.intent == intent } }
  }

  package func subject(ofWebhook body: [UInt8], signature: String, at time: Date) throws(StayError)
    -> WebhookSubject?
  {
    guard signature == Self.signature else { throw StayError(.invalid, "It is forged") }
    let words = String(decoding: body, as: UTF8.self).split(separator: " ").map(String.init)
    return words[0] == "checkout" ? .checkout(id: words[1]) : .refund(id: words[1])
  }

  private func index(of id: String) throws(ProviderFailure) -> Int {
    guard let index = sessions.firstIndex(where: { $0.checkout.id == id }) else {
      throw ProviderFailure(.refused, "no such session")
    }
    return index
  }

  /// It first expires a session whose time is up.
  private func isOpen(_ index: Int) -> Bool {
    guard case .open = sessions[index].checkout.state else { return false }
    guard sessions[index].order.expiresAt <= clock.now else { return true }
    close(index, as: .expired)
    return false
  }

  private func close(_ index: Int, as state: Checkout.State) {
    sessions[index].checkout.state = state
    webhooks.append(Array("checkout \(sessions[index].checkout.id)".utf8))
  }

  private func addRefund(of amount: Amount, to intent: String, key: SecretToken?)
    throws(ProviderFailure) -> CardRefund
  {
    let made = refunds.filter { $0.intent == intent && [.pending, .succeeded].contains($0.state) }
    guard let payment = sessions.first(where: { $0.intent == intent && $0.isPaid }), amount > 0,
      made.map(\.amount).sum + amount <= payment.order.amount
    else { throw ProviderFailure(.refused, "that is more than is left of the charge") }
    let refund = CardRefund(
      id: "re_\(refunds.count)", key: key, intent: intent, amount: amount,
      state: refundsSlowly ? .pending : .succeeded)
    refunds.append(refund)
    webhooks.append(Array("refund \(refund.id)".utf8))
    return refund
  }
}
