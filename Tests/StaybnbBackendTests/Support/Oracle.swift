import Foundation
import StaybnbCore

/// The rules of prices and dates in the slowest and plainest way: night by night, in decimals, with
/// dates compared as text. It shares no code with the product's pricing or search.
struct Oracle {
  let settings: CatalogSettings
  let today: Day

  /// Each item's code and signed amount, without those of zero.
  func items(at stay: Listing, nights: Int, from checkIn: Day?, party: Party) -> [(String, Decimal)]
  {
    let rates = stay.rates ?? Rates()
    let rent = (0..<nights).map { price(at: stay, on: checkIn?.adding(days: $0)) }.reduce(0, +)
    let best = rates.discounts.filter { $0.minNights <= nights }.max { $0.minNights < $1.minNights }
    let discount = rounded(rent * (best?.percent.decimal ?? 0) / 100)
    let extraGuests = max(0, party.guests - (stay.includedGuests ?? 1))
    var service = (rent - discount) * settings.pricing.servicePercent.decimal / 100
    service = Self.round(service, places: 0, .down)
    let taxes = rates.taxes.map { tax -> Decimal in
      switch tax.charge {
      case .percent(let percent): return (rent - discount) * percent.decimal / 100
      case .amount(let amount, let basis, let most):
        let taxed = min(nights, most ?? nights)
        let times = [
          Rates.Tax.Basis.stay: 1, .night: taxed, .guestNight: taxed * party.guests,
          .adultNight: taxed * (party.guests - party.children),
        ]
        return amount.decimal * Decimal(times[basis] ?? 0)
      }
    }
    let items: [(String, Decimal)] = [
      ("nights", rent), ("discount", -discount),
      ("extraGuests", rounded((stay.extraGuestFee ?? 0).decimal * Decimal(extraGuests * nights))),
      ("pets", rounded((rates.petFee ?? 0).decimal * Decimal(party.pets))),
      ("cleaning", rounded((stay.cleaningFee ?? settings.pricing.cleaningFee).decimal)),
      ("service", service),
    ]
    return (items + taxes.map { ("tax", rounded($0)) }).filter { $0.1 != 0 }
  }

  /// Without a day, the base price.
  func price(at stay: Listing, on day: Day?) -> Decimal {
    guard let day else { return rounded(stay.pricePerNight.decimal) }
    let season = stay.rates?.seasons.last { $0.price != nil && holds($0, day) }
    let (usual, weekend) =
      season.map { ($0.price, $0.weekendPrice) } ?? (stay.pricePerNight, stay.rates?.weekendPrice)
    let isWeekend = ["fri", "sat"].contains(weekday(day))
    return rounded(((isWeekend ? weekend : nil) ?? usual ?? 0).decimal)
  }

  /// Whether the stay's own rules take a trip.
  func takes(_ dates: StayDates, at stay: Listing) -> Bool {
    let season = stay.rates?.seasons.last { holds($0, dates.checkIn) }
    let shortest = season?.minNights ?? stay.minNights ?? 1
    let longest = max(shortest, min(stay.maxNights ?? 365, 365))
    let days = season?.arrivalDays.map(\.description) ?? []
    return (shortest...longest).contains(dates.nights)
      && (days.isEmpty || days.contains(weekday(dates.checkIn)))
  }

  func canBook(_ dates: StayDates, at stay: Listing, taken: [StayDates]) -> Bool {
    let rules = settings.calendarRules
    let nights = (0..<dates.nights).map { dates.checkIn.adding(days: $0) }
    let isOpen = nights.allSatisfy {
      (rules.noticeDays...(rules.bookingWindow ?? .max)).contains(today.days(until: $0))
    }
    let needed = (-rules.gapNights..<dates.nights + rules.gapNights).map(dates.checkIn.adding)
    let isFree = !needed.contains { night in
      taken.contains { $0.checkIn <= night && night < $0.checkOut }
    }
    return isOpen && isFree && takes(dates, at: stay)
  }

  /// The total on the stay's card, or nil where the search must leave the stay out.
  func card(of stay: Listing, taken: [StayDates], under filter: StayFilter) -> Decimal? {
    let words = "\(stay.title) \(stay.location ?? "")".lowercased().split { !$0.isLetter }
    let mostPets = stay.rates?.maxPets ?? (stay.amenities.contains("Pets allowed") ? 2 : 0)
    let base = price(at: stay, on: nil)
    let conditions: [Bool?] = [
      filter.text.split(separator: " ").allSatisfy { term in words.contains { $0.hasPrefix(term) }
      },
      filter.category.map { $0 == stay.category }, filter.guests.map { $0 <= stay.guests },
      filter.children < stay.guests, filter.pets <= mostPets,
      filter.bedrooms.map { $0 <= stay.bedrooms ?? 0 }, filter.maxPrice.map { base <= $0.decimal },
    ]
    guard !conditions.contains(false),
      filter.dates.map({ canBook($0, at: stay, taken: taken) }) ?? true
    else { return nil }

    let usualNights = max(stay.minNights ?? 1, min(5, stay.maxNights ?? 5))
    let guests = filter.guests ?? min(stay.guests, max(2, filter.children + 1))
    let total = items(
      at: stay, nights: filter.dates?.nights ?? usualNights, from: filter.dates?.checkIn,
      party: Party(guests: guests, children: filter.children, pets: filter.pets)
    ).map(\.1).reduce(0, +)
    let fits = total >= filter.minTotal?.decimal ?? 0 && total <= filter.maxTotal?.decimal ?? total
    return fits ? total : nil
  }

  private func holds(_ season: Season, _ day: Day) -> Bool {
    let (from, until) = (season.from.description, season.until.description)
    let night = String(day.description.suffix(from.count))
    return from < until ? from <= night && night < until : from <= night || night < until
  }

  /// 1 January 1970 was a Thursday.
  private func weekday(_ day: Day) -> String {
    ["thu", "fri", "sat", "sun", "mon", "tue", "wed"][day.number % 7]
  }

  private func rounded(_ value: Decimal) -> Decimal {
    Self.round(value, places: settings.pricing.currency.decimals, .plain)
  }

  private static func round(_ value: Decimal, places: Int, _ mode: Decimal.RoundingMode) -> Decimal
  {
    var (value, result) = (value, Decimal())
    NSDecimalRound(&result, &value, places, mode)
    return result
  }
}
