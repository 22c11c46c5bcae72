import StaybnbBackend
import StaybnbCore

/// Rates in words, for a host's terminal.
enum RatesText {
  static func petLimit(_ most: Int) -> String {
    most == 0 ? "No pets" : "Up to \(Wording.count(most, "pet"))"
  }

  static func petFee(_ fee: Amount, in currency: Currency) -> String {
    fee == 0 ? "No pet fee" : "\(currency.format(fee)) for each pet, once a stay"
  }
}

extension StayRates {
  /// The coming year, and then the rates that make it.
  var text: String {
    let rates = listing.rates ?? Rates()
    let weekend = rates.weekendPrice.map { ", and \(currency.format($0)) on Friday and Saturday" }
    let base = "\(currency.format(listing.pricePerNight)) a night\(weekend ?? "")"
    let heading = "The coming year at '\(listing.title.printable)'. Its base price is \(base)."
    let seasons =
      rates.seasons.isEmpty
      ? "Seasons: none" : "Seasons, of which the last listed wins:\n\(table(of: rates.seasons))"
    let mostPets = listing.petRange.upperBound
    let petFee = rates.petFee.map {
      mostPets == 0
        ? ", so the fee of \(currency.format($0)) is not used"
        : ". " + RatesText.petFee($0, in: currency)
    }
    let terms = [
      "Discounts: \(rates.discountsText ?? "none")",
      "Pets: \(RatesText.petLimit(mostPets))\(petFee ?? "")",
      "Taxes: \(rates.taxesText(in: currency)?.printable ?? "none")",
      openNights.last.map { "Guests can book the nights from \(openNights.first) to \($0)." },
    ]
    return [
      heading, yearTable.description, seasons, terms.compactMap { $0 }.joined(separator: "\n"),
    ]
    .joined(separator: "\n\n")
  }

  private static let termsHeader = ["SUN-THU", "FRI-SAT", "MIN NIGHTS", "ARRIVAL"]

  private var yearTable: TextTable {
    TextTable(
      header: ["FIRST NIGHT", "LAST NIGHT"] + Self.termsHeader + ["SEASON"],
      rows: year.map { run in
        ["\(run.dates.checkIn)", "\(run.dates.checkOut.adding(days: -1))"]
          + cells(run.price, run.weekendPrice, run.minNights, run.arrivalDays)
          + [run.season.map { $0.name ?? $0.nightsText } ?? "-"]
      })
  }

  /// The dates are as `--from` and `--until` take them.
  private func table(of seasons: [Season]) -> TextTable {
    TextTable(
      header: ["FROM", "UNTIL"] + Self.termsHeader + ["NAME"],
      rows: seasons.map { season in
        let name = (season.name ?? "-") + (season.isOver(on: today) ? " (over)" : "")
        let weekendPrice = season.weekendPrice ?? season.price
        return ["\(season.from)", "\(season.until)"]
          + cells(season.price, weekendPrice, season.minNights, season.arrivalDays.sorted()) + [
            name
          ]
      })
  }

  private func cells(_ price: Amount?, _ weekend: Amount?, _ nights: Int?, _ days: [Weekday])
    -> [String]
  {
    [price.map(currency.format), weekend.map(currency.format), nights?.description].map {
      $0 ?? "-"
    }
      + [days.isEmpty ? "any" : days.map(\.description).joined(separator: ",")]
  }
}

extension Season {
  /// Such as "1 Jul to 31 Aug, each year".
  var datesText: String {
    if case .yearly = from { "\(nightsText), each year" } else { nightsText }
  }
}

extension Season.Edge {
  var text: String {
    switch self {
    case .yearly(let day): day.inLeapYear.shortText
    case .once(let day): day.longText
    }
  }
}

extension PriceChoice {
  /// Such as "£200 a night", or "£102 to £315 a night (150% of the base price)".
  func text(comingTo prices: ClosedRange<Amount>?, in currency: Currency) -> String {
    let ends = Set(prices.map { [$0.lowerBound, $0.upperBound] } ?? []).sorted()
    let text = ends.map(currency.format).joined(separator: " to ") + " a night"
    guard case .percentOfBase(let percent) = self else { return text }
    return "\(text) (\(percent)% of the base price as it is now)"
  }
}
