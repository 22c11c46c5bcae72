extension Quote {
  /// Such as "Total (EUR)".
  package var totalLabel: String { "Total (\(currency.code))" }

  /// Such as "$120 a night", or "About $109 a night" where the nights' prices differ.
  package func nightlyText(base: Amount) -> String {
    guard Set(nightPrices).count > 1 else {
      let price = nightPrices.first ?? MinorUnit(of: currency).nightPrice(base)
      return "\(currency.format(price)) a night"
    }
    let sum = nightPrices.reduce(0) { $0 &+ $1.units }
    let mean = Amount(units: sum / Int64(nightPrices.count))
    return "About \(currency.format(MinorUnit.whole.nightPrice(mean))) a night"
  }

  /// Such as "$120 a night before fees".
  package func priceBeforeFeesText(base: Amount) -> String {
    "\(nightlyText(base: base)) before fees"
  }

  /// A row for each night of a trip from `checkIn`, such as "Mon 1 Mar" and "$100".
  package func nightRows(from checkIn: Day) -> [(night: String, price: String)] {
    nightPrices.enumerated().map { offset, price in
      let day = checkIn.adding(days: offset)
      return ("\(Weekday(of: day).title.prefix(3)) \(day.shortText)", currency.format(price))
    }
  }
}

extension Party {
  /// Such as "2 guests", or "2 adults, 1 child and 1 pet".
  package var text: String {
    let people =
      children > 0
      ? [Wording.count(adults, "adult"), Wording.count(children, "child", "children")]
      : [Wording.count(guests, "guest")]
    return Wording.list(people + (pets > 0 ? [Wording.count(pets, "pet")] : []))
  }
}

extension NearbyDates {
  /// Such as "13 Jun – 18 Jun · 4 stays".
  package var text: String { "\(dates.shortText) · \(Wording.count(total, "stay"))" }
}
