extension Rates {
  /// Enough for a price for each night of two years.
  package static let mostSeasons = 750
  package static let mostDiscounts = 10
  package static let mostTaxes = 10
  package static let petCounts = 0...20

  /// With these and a listing's own limits, no quote can overflow.
  private static let largestTax: Amount = 9_999_999
  private static let largestPetFee: Amount = 999_999_999
  private static let nightCounts = 1...Listing.longestStay

  /// Each value that is not allowed, by its path in JSON, such as `rates.seasons.price`.
  package var faults: [StayError.Fault] {
    var check = Check()
    check.price(weekendPrice, "weekendPrice")
    check.that(petFee ?? 0 <= Self.largestPetFee, "petFee", "at most \(Self.largestPetFee)")
    check.count(maxPets, "maxPets", in: Self.petCounts)
    check.each(of: seasons, "seasons", called: "season", atMost: Self.mostSeasons) { $0.season($1) }
    check.each(of: discounts, "discounts", called: "discount", atMost: Self.mostDiscounts) {
      $0.discount($1)
    }
    check.each(of: taxes, "taxes", called: "tax", atMost: Self.mostTaxes) { $0.tax($1) }
    check.that(
      Set(discounts.map(\.minNights)).count == discounts.count, "discounts.minNights",
      "different for each discount")
    check.that(taxPercent <= 100, "taxes.percent", "at most 100 in all")
    return check.faults
  }

  private var taxPercent: Amount {
    Amount(
      units: taxes.reduce(0) { sum, tax in
        guard case .percent(let percent) = tax.charge else { return sum }
        return sum + min(percent, 101).units
      })
  }

  private struct Check {
    var faults: [StayError.Fault] = []
    /// The list that is being checked, and which of its entries.
    private var entry: (list: String, noun: String, number: Int)?

    mutating func that(_ holds: Bool, _ field: String, _ expectation: @autoclosure () -> String) {
      guard !holds else { return }
      let path = entry.map { "rates.\($0.list).\(field)" } ?? "rates.\(field)"
      let place = entry.map { " (\($0.noun) \($0.number))" } ?? ""
      faults.append(StayError.Fault(path, mustBe: expectation() + place))
    }

    mutating func each<Item>(
      of items: [Item], _ list: String, called noun: String, atMost limit: Int,
      check: (inout Check, Item) -> Void
    ) {
      guard items.count <= limit else { return that(false, list, "a list of at most \(limit)") }
      for (offset, item) in items.enumerated() where faults.count < 10 {
        entry = (list, noun, offset + 1)
        check(&self, item)
      }
      entry = nil
    }

    mutating func price(_ price: Amount?, _ field: String) {
      guard let price else { return }
      that(
        price > 0 && price <= Listing.largestPrice, field,
        "above zero and at most \(Listing.largestPrice)")
    }

    mutating func count(_ count: Int?, _ field: String, in range: ClosedRange<Int>) {
      guard let count else { return }
      that(
        range.contains(count), field,
        "a whole number from \(range.lowerBound) to \(range.upperBound)")
    }

    mutating func name(_ name: String?) {
      guard let name else { return }
      let fits = name.unicodeScalars.count <= 60 && !name.allSatisfy(\.isWhitespace)
      that(fits && name.isPlainLine, "name", "one line of 1 to 60 characters")
    }

    mutating func season(_ season: Season) {
      name(season.name)
      switch (season.from, season.until) {
      case (.once(let from), .once(let until)):
        that(from < until, "until", "after from, since it is the day after the last night")
      case (.yearly(let from), .yearly(let until)):
        that(from != until, "until", "other than from, since it is the day after the last night")
      default: that(false, "until", "written like from: both with a year, or both without")
      }
      let hasRules = season.minNights != nil || !season.arrivalDays.isEmpty
      that(
        season.price != nil || (hasRules && season.weekendPrice == nil), "price",
        "given, unless the season only sets minNights or arrivalDays")
      price(season.price, "price")
      price(season.weekendPrice, "weekendPrice")
      count(season.minNights, "minNights", in: Rates.nightCounts)
    }

    mutating func discount(_ discount: Discount) {
      count(discount.minNights, "minNights", in: Rates.nightCounts)
      that(discount.percent > 0 && discount.percent < 100, "percent", "above 0 and below 100")
    }

    mutating func tax(_ tax: Tax) {
      name(tax.name)
      guard case .amount(let amount, let basis, let maxNights) = tax.charge else { return }
      that(amount <= Rates.largestTax, "amount", "at most \(Rates.largestTax)")
      that(basis != .stay || maxNights == nil, "maxNights", "left out of a tax for each stay")
      count(maxNights, "maxNights", in: Rates.nightCounts)
    }
  }
}
