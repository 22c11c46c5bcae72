/// Splitting a price into payments and refunds.
extension Amount {
  /// What is left after `other`, which is never less than nothing.
  package func less(_ other: Amount) -> Amount { Amount(units: units - other.units) }

  /// A share from 0 to 100 percent, rounded down to the smallest amount.
  package func share(percent: Int) -> Amount {
    let percent = Int64((0...100).nearest(to: percent))
    return Amount(units: units / 100 * percent + units % 100 * percent / 100)
  }

  package func rounded(downTo step: Amount) -> Amount {
    Amount(units: units - units % max(1, step.units))
  }
}

extension Sequence<Amount> {
  package var sum: Amount { reduce(.zero, +) }
}

extension Currency {
  /// The smallest coin.
  package var minorUnit: Amount { MinorUnit(of: self).nightPrice(.zero) }

  /// Stripe takes amounts with three decimals only in tens, and the ariary only whole.
  package var cardStep: Amount { code == "MGA" ? 1 : decimals == 3 ? minorUnit * 10 : minorUnit }

  /// Stripe refuses less than about half a dollar.
  package var smallestCardCharge: Amount { minorUnit * 100 }
}
