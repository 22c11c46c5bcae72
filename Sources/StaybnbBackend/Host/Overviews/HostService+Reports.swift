import StaybnbCore
import StaybnbDatabase

/// A year's occupancy, revenue and taxes.
///
/// A booking's money is spread evenly over its nights, in whole minor units, so that the months and
/// the homes add up to the same total.
package struct YearReport: Sendable {
  package struct Figures: Equatable, Sendable {
    /// The nights of confirmed bookings, and all that there were.
    package var sold = 0
    package var available = 0
    package var revenue = Amount.zero
    package var taxes = Amount.zero

    /// Rounded to a whole percent.
    package var occupancy: Int { available == 0 ? 0 : (200 * sold + available) / (2 * available) }

    fileprivate static func + (left: Figures, right: Figures) -> Figures {
      Figures(
        sold: left.sold + right.sold, available: left.available + right.available,
        revenue: left.revenue + right.revenue, taxes: left.taxes + right.taxes)
    }
  }

  package struct Home: Sendable {
    package let stay: NamedStay
    package let months: [Figures]
    package let total: Figures
  }

  package let currency: Currency
  /// The first day of each month.
  package let months: [Day]
  /// Each listed stay, and any other with a booking that counts. The best earner is first.
  package let homes: [Home]

  /// The figures of each month, for these homes together.
  package static func byMonth(of homes: [Home]) -> [Figures] {
    (0..<12).map { month in homes.reduce(Figures()) { $0 + $1.months[month] } }
  }

  package static func total(of figures: [Figures]) -> Figures { figures.reduce(Figures(), +) }
}

extension HostService {
  package func report(for year: Int) throws -> YearReport {
    let starts = (1...12).compactMap { Day(year: year, month: $0, day: 1) }
    guard let first = starts.first, let end = Day(year: year + 1, month: 1, day: 1) else {
      throw StayError.invalid("year", mustBe: "from 1 to 9998")
    }
    let months = try zip(starts, starts.dropFirst() + [end]).map {
      try StayDates(checkIn: $0, checkOut: $1)
    }
    let empty = months.map { YearReport.Figures(available: $0.nights) }
    return try database.read { transaction in
      let currency = try transaction.settings().pricing.currency
      let step = currency.minorUnit
      var figures: [Listing.ID: [YearReport.Figures]] = [:]
      try transaction.scanEarnings(during: StayDates(checkIn: first, checkOut: end), in: currency) {
        booking in
        guard booking.isConfirmed || booking.revenue > 0 else { return }
        for month in 0..<12 where months[month].overlaps(booking.dates) {
          figures[booking.stay, default: empty][month].add(
            booking, during: months[month], step: step)
        }
      }
      let unlisted = try transaction.unlistedStays()
      var names: [Listing.ID: NamedStay] = [:]
      try transaction.scanSummaries { stay in
        names[stay.id] = NamedStay(stay)
        if unlisted[stay.id] == nil, figures[stay.id] == nil { figures[stay.id] = empty }
      }
      let homes = figures.map { id, months in
        YearReport.Home(
          stay: names[id] ?? NamedStay(id: id, listing: nil), months: months,
          total: YearReport.total(of: months))
      }
      return YearReport(
        currency: currency, months: starts,
        homes: homes.sorted {
          ($1.total.revenue, $0.stay.title, $0.stay.id) < (
            $0.total.revenue, $1.stay.title, $1.stay.id
          )
        })
    }
  }
}

extension YearReport.Figures {
  fileprivate mutating func add(_ booking: BookingEarnings, during month: StayDates, step: Amount) {
    let dates = booking.dates
    let first = max(0, dates.checkIn.days(until: month.checkIn))
    let end = min(dates.nights, dates.checkIn.days(until: month.checkOut))
    func share(of amount: Amount) -> Amount {
      func upTo(_ night: Int) -> Amount {
        guard night < dates.nights else { return amount }
        return (Amount(units: amount.units / Int64(dates.nights)) * night).rounded(downTo: step)
      }
      return upTo(end).less(upTo(first))
    }
    if booking.isConfirmed { sold += end - first }
    revenue += share(of: booking.revenue)
    taxes += share(of: booking.taxes)
  }
}
