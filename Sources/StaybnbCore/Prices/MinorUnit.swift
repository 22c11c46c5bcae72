/// The smallest coin of a currency, to which every price is rounded.
package enum MinorUnit: Sendable {
  case whole, hundredth, thousandth

  package init(of currency: Currency) {
    let decimals = currency.decimals
    self = decimals == 0 ? .whole : decimals == 2 ? .hundredth : .thousandth
  }

  /// A night's price as guests see it: rounded half up, but never to nothing.
  package func nightPrice(_ price: Amount) -> Amount { Amount(units: nightPrice(price.units)) }

  package func rounded(_ amount: Amount) -> Amount { Amount(units: rounded(amount.units)) }

  @inline(__always)
  func nightPrice(_ units: Int64) -> Int64 {
    let smallest: Int64 = self == .whole ? 10_000 : self == .hundredth ? 100 : 10
    return max(smallest, rounded(units))
  }

  /// Rounds half up. Each case divides by a constant, which is many times quicker than by a variable.
  @inline(__always)
  func rounded(_ units: Int64) -> Int64 {
    switch self {
    case .whole: (units &+ 5000) / 10_000 &* 10_000
    case .hundredth: (units &+ 50) / 100 &* 100
    case .thousandth: (units &+ 5) / 10 &* 10
    }
  }
}
