/// How and when a booking is paid.
package struct PaymentPlan: Hashable, Sendable, Codable {
  package struct Method: RawRepresentable, Hashable, Sendable, Codable {
    /// Through Stripe.
    package static let card = Method(rawValue: "card")
    /// To the host, who records it.
    package static let direct = Method(rawValue: "direct")

    package let rawValue: String

    package init(rawValue: String) {
      self.rawValue = rawValue
    }
  }

  package let method: Method
  /// The share of the total that is due on booking, from 0 to 100.
  package let prepayPercent: Int
  /// The rest is due this many days before arrival.
  package let balanceDays: Int
  /// How many days a booking waits for a direct first payment. With 0 it is confirmed without.
  package let holdDays: Int

  package init(method: Method, prepayPercent: Int, balanceDays: Int, holdDays: Int = 0) {
    self.method = method
    self.prepayPercent = prepayPercent
    self.balanceDays = balanceDays
    self.holdDays = holdDays
  }

  /// The last day on which to pay the balance.
  package func balanceDay(checkIn: Day) -> Day { checkIn.adding(days: -max(0, balanceDays)) }

  /// What is due on booking. That is everything from the balance's day on, and where either part
  /// would be too small to charge.
  package func firstPayment(of quote: Quote, checkIn: Day, bookedOn day: Day) -> Amount {
    let whole = payable(quote.total, in: quote.currency)
    guard day < balanceDay(checkIn: checkIn) else { return whole }
    guard prepayPercent > 0 else { return 0 }
    let share = payable(quote.total.share(percent: prepayPercent), in: quote.currency)
    return share > 0 && payable(whole.less(share), in: quote.currency) > 0 ? share : whole
  }

  /// As much of an amount as can be asked for in this way.
  package func payable(_ amount: Amount, in currency: Currency) -> Amount {
    let even = amount.rounded(downTo: step(in: currency))
    return method == .card && even < currency.smallestCardCharge ? 0 : even
  }

  /// Every payment and refund is a multiple of this.
  package func step(in currency: Currency) -> Amount {
    method == .card ? currency.cardStep : currency.minorUnit
  }
}
