import StaybnbCore
import StaybnbDatabase

/// One stay's row of the host's calendar.
package struct TimelineRow: Sendable {
  package struct Night: Sendable {
    package let day: Day
    package let price: Amount
    package let booking: Booking?
    /// Each block that has the night.
    package let blocks: [Hold]

    /// Whether a feed has a night that is booked here.
    package var hasClash: Bool {
      guard let booking, booking.stage != .awaitingEmail else { return false }
      return blocks.contains { if case .block(.feed) = $0.cause { true } else { false } }
    }
  }

  package let stay: Listing
  package let nights: [Night]
}

extension HostService {
  package func timeline(of stays: [Listing], during dates: StayDates) throws -> [TimelineRow] {
    let ids = stays.map(\.id)
    let (pricing, bookings, blocks) = try database.read {
      try (
        $0.settings().pricing, $0.bookings(of: ids, during: dates),
        $0.blocks(of: ids, during: dates)
      )
    }
    let bookingsOf = Dictionary(grouping: bookings, by: \.listing)
    let pricer = TripPricer(pricing: pricing, dates: dates)
    return stays.map { stay in
      let prices = pricer.nightPrices(base: stay.pricePerNight, tariff: Tariff(of: stay))
      let nights = prices.enumerated().map { offset, price in
        let day = dates.checkIn.adding(days: offset)
        return TimelineRow.Night(
          day: day, price: price,
          booking: bookingsOf[stay.id]?.first { $0.dates.includes(nightOf: day) },
          blocks: blocks[stay.id]?.filter { $0.dates.includes(nightOf: day) } ?? [])
      }
      return TimelineRow(stay: stay, nights: nights)
    }
  }
}
