import StaybnbCore

/// The total on each stay's card under one search. The filter, the order and the histogram all ask
/// this, and only for the stays that they need.
struct CardTotals {
  private let entries: [CatalogEntry]
  private let tariffs: PackedColumn
  private let pricer: TripPricer
  private let datedNights: Int?
  private let asked: Party

  init(of catalog: Catalog, dates: StayDates?, party: Party, pricing: Pricing) {
    entries = catalog.entries
    tariffs = catalog.tariffs
    pricer = TripPricer(pricing: pricing, dates: dates)
    datedNights = dates?.nights
    asked = party
  }

  /// In ``Amount/units``, for a stay that passes the search's other conditions.
  subscript(position: Int) -> Int64 {
    let entry = entries[position]
    let nights = datedNights ?? entry.nightRange.nearest(to: NearestTrip.usualNights)
    var party = asked
    party.guests = min(asked.guests, Int(entry.guests))
    return tariffs.withRow(position) {
      pricer.total(base: entry.price, tariff: $0, nights: nights, party: party)
    }
  }
}
