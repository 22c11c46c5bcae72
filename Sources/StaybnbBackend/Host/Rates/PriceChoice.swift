import StaybnbCore

/// A night's price as a host gives it for one stay or for many.
package enum PriceChoice: Equatable, Sendable {
  case amount(Amount)
  /// It is worked out once, and does not follow later changes of the base price.
  case percentOfBase(Amount)

  private static let largestPercent: Amount = 10_000

  /// The price at one stay, rounded half up to the currency's minor unit. `field` is for the error.
  func resolved(base: Amount, in currency: Currency, field: String) throws(StayError) -> Amount {
    switch self {
    case .amount(let amount):
      // Rounding could overflow, and the rates refuse such a price anyway.
      return amount > Listing.largestPrice ? amount : MinorUnit(of: currency).rounded(amount)
    case .percentOfBase(let percent):
      let tooLarge = StayError.Fault(field, mustBe: "at most \(Self.largestPercent)% of the base")
      try StayError.check(percent > Self.largestPercent ? [tooLarge] : [])
      let share = TripPricer.share(percent.units, of: base.units)
      return MinorUnit(of: currency).rounded(Amount(units: share))
    }
  }
}
