/// A stay's fees and rates without their names, packed into a few bytes. Every quote is made from
/// this form, so search can price a million stays by the same code that prices a booking.
///
/// Databases store it, so a change to the layout needs a migration. The bytes are varints: the
/// ``Header``, then a count and entries for each of seasons (the last listed first), discounts and
/// taxes. Zero stands for a value that is not set, and a stay with no fees or rates has no bytes.
package struct Tariff: Hashable, Sendable {
  package let bytes: [UInt8]

  package init(bytes: [UInt8]) {
    self.bytes = bytes
  }

  package init(of listing: Listing) {
    if listing.rates == nil, listing.cleaningFee == nil, listing.extraGuestFee == nil,
      listing.includedGuests == nil
    {
      self.init(bytes: [])
      return
    }
    self.init(
      rates: listing.rates ?? Rates(), cleaningFee: listing.cleaningFee,
      extraGuestFee: listing.extraGuestFee, includedGuests: listing.includedGuests)
  }

  init(
    rates: Rates, cleaningFee: Amount? = nil, extraGuestFee: Amount? = nil,
    includedGuests: Int? = nil
  ) {
    var bytes: [UInt8] = []
    func put(_ amount: Amount?) { bytes.append(varint: amount?.units ?? 0) }
    func put(_ count: Int?) { bytes.append(varint: count ?? 0) }

    bytes.append(varint: cleaningFee.map { UInt64($0.units) + 1 } ?? 0)
    put(extraGuestFee)
    put(includedGuests)
    put(rates.petFee)
    put(rates.weekendPrice)
    put(rates.seasons.count)
    for season in rates.seasons.reversed() {
      put(NightSpan.code(of: season.from))
      put(NightSpan.code(of: season.until))
      put(season.price)
      put(season.weekendPrice)
      put(season.minNights)
      put(season.arrivalDays.reduce(0) { $0 | 1 << $1.rawValue })
    }
    put(rates.discounts.count)
    for discount in rates.discounts {
      put(discount.minNights)
      put(discount.percent)
    }
    put(rates.taxes.count)
    for tax in rates.taxes {
      let entry = TaxEntry(tax.charge)
      put(entry.kind.rawValue)
      bytes.append(varint: entry.value)
      put(entry.maxNights)
    }
    while bytes.last == 0 { bytes.removeLast() }
    self.bytes = bytes
  }

  /// A tariff with only what ``ArrivalRule`` reads, which is empty where no season has a rule. Stays
  /// that differ only in their prices have the same.
  package var arrivalRules: Tariff {
    bytes.withUnsafeBytes { bytes in
      var numbers = VarintReader(bytes)
      let count = Header(&numbers).seasonCount
      var probe = numbers
      let hasRules = (0..<count).contains { _ in
        let season = SeasonEntry(&probe)
        return season.minNights > 0 || season.arrivalDays != 0
      }
      guard hasRules else { return Tariff(bytes: []) }
      var kept = [UInt8](repeating: 0, count: Header.feeCount)
      kept.append(varint: count)
      for _ in 0..<count {
        let season = SeasonEntry(&numbers)
        for number in [season.from, season.until, 0, 0, season.minNights, season.arrivalDays] {
          kept.append(varint: number)
        }
      }
      return Tariff(bytes: kept)
    }
  }

  /// A sum that each night of any trip adds at the least, in ``Amount/units``: the lowest price less
  /// the largest discount, and less one major unit for what rounding may take off.
  package func cheapestNight(base: Amount) -> Int64 {
    bytes.withUnsafeBytes { bytes in
      var (numbers, lowest, largestDiscount) = (VarintReader(bytes), base.units, Int64(0))
      func consider(_ price: Int64) { if price > 0 { lowest = min(lowest, price) } }
      let header = Header(&numbers)
      consider(header.weekendPrice)
      for _ in 0..<header.seasonCount {
        let season = SeasonEntry(&numbers)
        consider(season.price)
        consider(season.weekendPrice)
      }
      for _ in 0..<numbers.nextCount(atMost: Rates.mostDiscounts) {
        largestDiscount = max(largestDiscount, DiscountEntry(&numbers).percent)
      }
      let discount = TripPricer.share(largestDiscount, of: lowest) &+ 1
      return max(0, lowest &- discount &- Amount.unitsPerMajor)
    }
  }
}

/// The parts of a tariff, each read from its place in the bytes. Money is in ``Amount/units``.
extension Tariff {
  struct Header {
    /// How many numbers come before the count of seasons.
    static let feeCount = 5

    /// Nil where the stay takes the catalogue's.
    let cleaningFee: Int64?
    let extraGuestFee: Int64
    let includedGuests: Int
    let petFee: Int64
    let weekendPrice: Int64
    let seasonCount: Int

    @inline(__always)
    init(_ numbers: inout VarintReader) {
      let cleaningFeePlusOne = numbers.next()
      cleaningFee = cleaningFeePlusOne == 0 ? nil : cleaningFeePlusOne &- 1
      extraGuestFee = numbers.next()
      includedGuests = max(1, numbers.nextInt())
      petFee = numbers.next()
      weekendPrice = numbers.next()
      seasonCount = numbers.nextCount(atMost: Rates.mostSeasons)
    }
  }

  struct SeasonEntry {
    /// As ``NightSpan/code(of:)`` gives them.
    let from: Int
    let until: Int
    let price: Int64
    let weekendPrice: Int64
    let minNights: Int
    /// A bit for each day of the week.
    let arrivalDays: Int

    @inline(__always)
    init(_ numbers: inout VarintReader) {
      from = numbers.nextInt()
      until = numbers.nextInt()
      price = numbers.next()
      weekendPrice = numbers.next()
      minNights = numbers.nextInt()
      arrivalDays = numbers.nextInt()
    }
  }

  struct DiscountEntry {
    let minNights: Int
    let percent: Int64

    @inline(__always)
    init(_ numbers: inout VarintReader) {
      minNights = numbers.nextInt()
      percent = numbers.next()
    }
  }

  struct TaxEntry {
    enum Kind: Int {
      case percent, stay, night, guestNight, adultNight
    }

    let kind: Kind
    let value: Int64
    let maxNights: Int

    @inline(__always)
    init(_ numbers: inout VarintReader) {
      kind = Kind(rawValue: numbers.nextInt()) ?? .percent
      value = numbers.next()
      maxNights = numbers.nextInt()
    }

    fileprivate init(_ charge: Rates.Tax.Charge) {
      switch charge {
      case .percent(let percent): (kind, value, maxNights) = (.percent, percent.units, 0)
      case .amount(let amount, let basis, let most):
        (value, maxNights) = (amount.units, most ?? 0)
        kind =
          switch basis {
          case .stay: .stay
          case .night: .night
          case .guestNight: .guestNight
          case .adultNight: .adultNight
          }
      }
    }
  }
}

extension VarintReader {
  /// The length of a list. The limit keeps damaged bytes from making a loop endless.
  @inline(__always)
  mutating func nextCount(atMost limit: Int) -> Int { Int(min(next(), Int64(limit))) }
}
