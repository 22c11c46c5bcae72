/// Works out what trips cost. Every price that a guest sees or pays comes from `charges`.
///
/// It is made once for some dates, and then prices any number of stays without allocating. Money is
/// in ``Amount/units``. Valid listings cannot overflow, and arithmetic wraps so that a damaged
/// tariff cannot stop the process.
package struct TripPricer: Sendable {
  enum Charge {
    case nights
    case discount(minNights: Int, percent: Amount)
    case extraGuests(Int)
    case pets
    case cleaning
    case service
    /// By its place in the stay's list of taxes.
    case tax(Int)
  }

  /// Empty without dates.
  private let spans: [NightSpan]
  private let minorUnit: MinorUnit
  private let cleaningFee: Int64
  private let servicePercent: Int64

  /// Without `dates` every night is at the base price.
  package init(pricing: Pricing, dates: StayDates?) {
    spans =
      dates.map { NightSpan.spans(from: $0.checkIn, nights: min($0.nights, Listing.longestStay)) }
      ?? []
    minorUnit = MinorUnit(of: pricing.currency)
    cleaningFee = pricing.cleaningFee.units
    servicePercent = pricing.servicePercent.units
  }

  /// The total of a trip that the stay takes. With dates, `nights` must be theirs.
  package func total(base: Amount, tariff: UnsafeRawBufferPointer, nights: Int, party: Party)
    -> Int64
  {
    var total: Int64 = 0
    charges(base: base, tariff: tariff, nights: nights, party: party) { total &+= $1 }
    return total
  }

  /// The price of each night of the dates, in order.
  package func nightPrices(base: Amount, tariff: Tariff) -> [Amount] {
    tariff.bytes.withUnsafeBytes { bytes in
      spans.flatMap { span in
        var numbers = VarintReader(bytes)
        var prices = [Amount](repeating: 0, count: span.count)
        price(span, base: base, header: Tariff.Header(&numbers), seasons: &numbers) { bits, price in
          for night in prices.indices where bits >> night & 1 == 1 {
            prices[night] = Amount(units: price)
          }
        }
        return prices
      }
    }
  }

  /// Passes each charge of a trip to `add`, in the order in which guests see them. Some may be zero.
  @inline(__always)
  func charges(
    base: Amount, tariff: UnsafeRawBufferPointer, nights: Int, party: Party,
    add: (Charge, Int64) -> Void
  ) {
    var numbers = VarintReader(tariff)
    let header = Tariff.Header(&numbers)
    var rent = rent(base: base, nights: nights, header: header, seasons: &numbers)
    add(.nights, rent)

    var best: (minNights: Int, percent: Int64) = (0, 0)
    for _ in 0..<numbers.nextCount(atMost: Rates.mostDiscounts) {
      let offer = Tariff.DiscountEntry(&numbers)
      if offer.minNights <= nights, offer.minNights > best.minNights {
        best = (offer.minNights, offer.percent)
      }
    }
    if best.percent > 0 {
      let discount = minorUnit.rounded(Self.share(best.percent, of: rent))
      add(.discount(minNights: best.minNights, percent: Amount(units: best.percent)), 0 &- discount)
      rent &-= discount
    }

    let extraGuests = max(0, party.guests &- header.includedGuests)
    let extraFee = header.extraGuestFee &* Int64(extraGuests) &* Int64(nights)
    add(.extraGuests(extraGuests), minorUnit.rounded(extraFee))
    add(.pets, minorUnit.rounded(header.petFee &* Int64(party.pets)))
    add(.cleaning, minorUnit.rounded(header.cleaningFee ?? cleaningFee))
    let major = Amount.unitsPerMajor
    add(.service, Self.share(servicePercent, of: rent) / major &* major)

    for place in 0..<numbers.nextCount(atMost: Rates.mostTaxes) {
      let tax = Tariff.TaxEntry(&numbers)
      let taxedNights = Int64(tax.maxNights > 0 ? min(nights, tax.maxNights) : nights)
      let exact =
        switch tax.kind {
        case .percent: Self.share(tax.value, of: rent)
        case .stay: tax.value
        case .night: tax.value &* taxedNights
        case .guestNight: tax.value &* taxedNights &* Int64(party.guests)
        case .adultNight: tax.value &* taxedNights &* Int64(party.adults)
        }
      add(.tax(place), minorUnit.rounded(exact))
    }
  }

  /// The sum of the nights' prices. It leaves `seasons` just after them.
  @inline(__always)
  private func rent(base: Amount, nights: Int, header: Tariff.Header, seasons: inout VarintReader)
    -> Int64
  {
    guard !spans.isEmpty, header.seasonCount > 0 || header.weekendPrice > 0 else {
      for _ in 0..<header.seasonCount { _ = Tariff.SeasonEntry(&seasons) }
      return minorUnit.nightPrice(base.units) &* Int64(nights)
    }
    var rent: Int64 = 0
    let firstSeason = seasons
    for span in spans {
      seasons = firstSeason
      price(span, base: base, header: header, seasons: &seasons) { bits, price in
        rent &+= price &* Int64(bits.nonzeroBitCount)
      }
    }
    return rent
  }

  /// Passes each of a span's nights to `visit` once, in sets that share a price.
  @inline(__always)
  private func price(
    _ span: NightSpan, base: Amount, header: Tariff.Header, seasons: inout VarintReader,
    visit: (_ nights: UInt64, _ price: Int64) -> Void
  ) {
    @inline(__always)
    func settle(_ nights: UInt64, price: Int64, weekendPrice: Int64) {
      let weekend = weekendPrice > 0 ? nights & span.weekend : 0
      if weekend != 0 { visit(weekend, minorUnit.nightPrice(weekendPrice)) }
      if weekend != nights { visit(nights ^ weekend, minorUnit.nightPrice(price)) }
    }
    var unpriced = span.all
    for _ in 0..<header.seasonCount {
      let season = Tariff.SeasonEntry(&seasons)
      let nights = season.price > 0 ? unpriced & span.nights(in: season) : 0
      settle(nights, price: season.price, weekendPrice: season.weekendPrice)
      unpriced ^= nights
    }
    settle(unpriced, price: base.units, weekendPrice: header.weekendPrice)
  }

  /// A percentage of a sum, rounded down to a unit. The sum is split so that no product overflows.
  @inline(__always)
  package static func share(_ percent: Int64, of sum: Int64) -> Int64 {
    let whole = 100 * Amount.unitsPerMajor
    return sum / whole &* percent &+ (sum % whole &* percent) / whole
  }
}
