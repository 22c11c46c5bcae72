/// A stay's rates in words. Each is nil where the rates have none.
extension Rates {
  /// Such as "10% off from 7 nights and 25% off from 28 nights".
  package var discountsText: String? {
    let texts = discounts.sorted { $0.minNights < $1.minNights }.map(\.text)
    return texts.isEmpty ? nil : Wording.list(texts)
  }

  package func taxesText(in currency: Currency) -> String? {
    let texts = taxes.map { "\($0.name): \($0.charge.text(in: currency))" }
    return texts.isEmpty ? nil : texts.joined(separator: ". ")
  }

  /// Such as "1 Jul to 31 Aug: at least 7 nights, check-in on Saturday". Seasons that are over are
  /// left out, and many are left to the calendar.
  func seasonRulesText(after today: Day) -> String? {
    let texts = seasons.filter { !$0.isOver(on: today) }.compactMap { season in
      season.rulesText.map { "\(season.nightsText): \($0)" }
    }
    guard texts.count <= 4 else { return "The shortest stay and check-in days vary by date" }
    return texts.isEmpty ? nil : texts.joined(separator: ". ")
  }
}

extension Rates.Discount {
  /// Such as "10% off from 7 nights".
  package var text: String { "\(percent)% off from \(Wording.count(minNights, "night"))" }
}

extension Rates.Tax.Charge {
  /// Such as "6% of the nights", or "$2 a night for each adult, for up to 7 nights".
  package func text(in currency: Currency) -> String {
    switch self {
    case .percent(let percent): return "\(percent)% of the nights"
    case .amount(let amount, let basis, let maxNights):
      let each =
        switch basis {
        case .stay: "a stay"
        case .night: "a night"
        case .guestNight: "a night for each guest"
        case .adultNight: "a night for each adult"
        }
      let limit = maxNights.map { ", for up to \(Wording.count($0, "night"))" } ?? ""
      return "\(currency.format(amount)) \(each)\(limit)"
    }
  }
}

extension Season {
  /// Its first and last night, such as "1 Jul to 31 Aug".
  package var nightsText: String {
    func text(_ edge: Edge, daysLater: Int) -> String {
      switch edge {
      case .yearly(let day): day.inLeapYear.adding(days: daysLater).shortText
      case .once(let day): day.adding(days: daysLater).longText
      }
    }
    let (first, last) = (text(from, daysLater: 0), text(until, daysLater: -1))
    return first == last ? first : "\(first) to \(last)"
  }

  /// Such as "at least 7 nights, check-in on Saturday", or nil where it has no rules.
  package var rulesText: String? {
    let days = Wording.list(arrivalDays.sorted().map(\.title), joinedBy: "or")
    let rules = [
      minNights.map { "at least \(Wording.count($0, "night"))" },
      arrivalDays.isEmpty ? nil : "check-in on \(days)",
    ].compactMap { $0 }
    return rules.isEmpty ? nil : rules.joined(separator: ", ")
  }

  package func isOver(on today: Day) -> Bool {
    if case .once(let end) = until { end <= today } else { false }
  }
}
