/// A listing's limits in words. Each is nil where the listing states none.
extension Listing {
  /// Such as "2 to 28 nights".
  package var stayLengthText: String? {
    let (shortest, longest) = (nightRange.lowerBound, nightRange.upperBound)
    let longestText = Wording.count(longest, "night")
    guard maxNights == longest else {
      return shortest > 1 ? "At least \(Wording.count(shortest, "night"))" : nil
    }
    if shortest == longest { return "Exactly \(longestText)" }
    return shortest > 1 ? "\(shortest) to \(longestText)" : "Up to \(longestText)"
  }

  /// Such as "Up to 4 guests".
  package var partySizeText: String? {
    guard !guestsAssumed else { return nil }
    return guests == 1 ? "For 1 guest" : "Up to \(guests) guests"
  }

  /// Such as "$15 a night for each guest after the first 2".
  package func extraGuestText(in currency: Currency) -> String? {
    let included = includedGuests ?? 1
    guard let extraGuestFee, extraGuestFee > 0, included < guests else { return nil }
    let fee = currency.format(MinorUnit(of: currency).rounded(extraGuestFee))
    return included > 1
      ? "\(fee) a night for each guest after the first \(included)"
      : "\(fee) a night for each guest after the first"
  }

  /// Such as "Up to 2 pets, at $30 each".
  package func petsText(in currency: Currency) -> String? {
    guard petRange.upperBound > 0 else { return nil }
    let limit = "Up to \(Wording.count(petRange.upperBound, "pet"))"
    let fee = MinorUnit(of: currency).rounded(rates?.petFee ?? 0)
    return fee > 0 ? "\(limit), at \(currency.format(fee)) each" : limit
  }

  /// A row of "Good to know".
  package struct Term {
    package enum Kind: String {
      case checkIn = "Check-in"
      case checkOut = "Check-out"
      case length = "Length of stay"
      case extraGuests = "Extra guests"
      case seasons = "Seasons"
      case discounts = "Discounts"
      case pets = "Pets"
      case taxes = "Taxes"
      case rules = "House rules"
      case license = "Licence"
    }

    package let kind: Kind
    package let text: String
    package var title: String { kind.rawValue }
  }

  /// The terms that it states.
  package func terms(in currency: Currency, today: Day) -> [Term] {
    let texts: [(Term.Kind, String?)] = [
      (.checkIn, checkInTime.map { GuestText.time($0, after: "From") }),
      (.checkOut, checkOutTime.map { GuestText.time($0, after: "By") }),
      (.length, stayLengthText), (.seasons, rates?.seasonRulesText(after: today)),
      (.discounts, rates?.discountsText), (.extraGuests, extraGuestText(in: currency)),
      (.pets, petsText(in: currency)), (.taxes, rates?.taxesText(in: currency)),
      (.rules, houseRules), (.license, license),
    ]
    return texts.compactMap { kind, text in text.map { Term(kind: kind, text: $0) } }
  }
}
