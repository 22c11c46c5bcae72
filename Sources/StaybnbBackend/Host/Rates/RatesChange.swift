import StaybnbCore

/// One thing that a host sets or removes in stays' rates. Making it twice is as making it once.
package enum RatesChange: Sendable {
  /// Replaces the season with the same name or dates. The prices are given apart from the season,
  /// since they may differ from stay to stay.
  case setSeason(Season, price: PriceChoice?, weekendPrice: PriceChoice?)
  /// Replaces only the season with the same name. It wins over others with the same dates.
  case addSeason(Season)
  /// Changes or, with nil, removes the season at a position in the list.
  case replaceSeason(at: Int, with: Season?)
  /// Adds seasons that win over all others, with the rules that held for those nights.
  case priceNights(StayDates, Amount)
  case removeSeason(named: String)
  case removeSeasonDated(from: Season.Edge, until: Season.Edge)
  /// Nil removes it.
  case setWeekendPrice(PriceChoice?)
  /// Replaces the discount for as many nights.
  case setDiscount(Rates.Discount)
  case removeDiscount(minNights: Int)
  /// Replaces the tax with the same name.
  case setTax(Rates.Tax)
  case removeTax(named: String)
  /// Nil leaves a value as it is.
  case setPets(fee: Amount?, most: Int?)
  case removePets
  /// Nil removes a value.
  case setExtras(weekendPrice: Amount?, petFee: Amount?, mostPets: Int?)

  /// What the change made of one stay's rates.
  struct Effect {
    var rates: Rates
    /// Whether an entry of a list gave way to the new one.
    var replaces = false
    var price: Amount?
    var weekendPrice: Amount?
  }

  /// Throws an error with a fault for each value that is refused.
  func effect(on rates: Rates, base: Amount, in currency: Currency) throws -> Effect {
    var effect = Effect(rates: rates)
    switch self {
    case .setSeason(var season, let price, let weekendPrice):
      season.price = try price?.resolved(base: base, in: currency, field: "price")
      season.weekendPrice = try weekendPrice?.resolved(
        base: base, in: currency, field: "weekendPrice")
      (effect.price, effect.weekendPrice) = (season.price, season.weekendPrice)
      effect.rates.seasons.set(season)
      effect.replaces = effect.rates.seasons.count <= rates.seasons.count
    case .addSeason(let season):
      let others = rates.seasons.filter {
        $0 != season && season.name?.isSameName(as: $0.name) != true
      }
      effect.replaces = others.count < rates.seasons.count
      func isWithin(_ other: Season) -> Bool { season.covers(other) && !other.covers(season) }
      effect.rates.seasons = others.filter { !isWithin($0) } + [season] + others.filter(isWithin)
    case .replaceSeason(let position, let season):
      guard rates.seasons.indices.contains(position) else { break }
      effect.rates.seasons.replaceSubrange(position...position, with: season.map { [$0] } ?? [])
    case .priceNights(let dates, let price): effect.rates.seasons.set(price, on: dates)
    case .removeSeason(let name): effect.rates.seasons.removeAll { name.isSameName(as: $0.name) }
    case .removeSeasonDated(let from, let until):
      effect.rates.seasons.removeAll { $0.from == from && $0.until == until }
    case .setWeekendPrice(let price):
      effect.weekendPrice = try price?.resolved(base: base, in: currency, field: "weekendPrice")
      effect.rates.weekendPrice = effect.weekendPrice
    case .setDiscount(let discount):
      effect.replaces = effect.rates.discounts.put(discount) { $0.minNights == discount.minNights }
    case .removeDiscount(let nights): effect.rates.discounts.removeAll { $0.minNights == nights }
    case .setTax(let tax):
      effect.replaces = effect.rates.taxes.put(tax) { tax.name.isSameName(as: $0.name) }
    case .removeTax(let name): effect.rates.taxes.removeAll { name.isSameName(as: $0.name) }
    case .setPets(let fee, let most):
      if let fee { effect.rates.petFee = fee == 0 ? nil : fee }
      effect.rates.maxPets = most ?? rates.maxPets
    case .removePets: (effect.rates.petFee, effect.rates.maxPets) = (nil, nil)
    case .setExtras(let weekendPrice, let petFee, let mostPets):
      effect.rates.weekendPrice = weekendPrice
      (effect.rates.petFee, effect.rates.maxPets) = (petFee == 0 ? nil : petFee, mostPets)
    }
    try StayError.check(effect.rates.typedFaults)
    return effect
  }
}

extension [Season] {
  /// A season whose dates are there already takes that place. Any other goes last, so that it wins,
  /// but before those that lie wholly within it, which it would hide.
  fileprivate mutating func set(_ season: Season) {
    func hasSameDates(_ other: Season) -> Bool {
      other.from == season.from && other.until == season.until
    }
    func hasSameName(_ other: Season) -> Bool { season.name?.isSameName(as: other.name) ?? false }

    // A spreadsheet may give one name to several runs of nights, and the dates tell those apart.
    if !contains(where: { hasSameName($0) && hasSameDates($0) }) { removeAll(where: hasSameName) }
    if contains(where: hasSameDates) {
      put(season, replacing: hasSameDates)
    } else {
      self = filter { !season.covers($0) } + [season] + filter(season.covers)
    }
  }

  /// Seasons with no name that are then hidden altogether are dropped.
  fileprivate mutating func set(_ price: Amount, on dates: StayDates) {
    var added: [Season] = []
    for night in (0..<dates.nights).map(dates.checkIn.adding) {
      let (ruling, end) = (last { $0.includes(nightOf: night) }, Season.Edge.once(night).next)
      let season = Season(
        from: .once(night), until: end, price: price, minNights: ruling?.minNights,
        arrivalDays: ruling?.arrivalDays ?? [])
      if let run = added.last,
        (run.minNights, run.arrivalDays) == (season.minNights, season.arrivalDays)
      {
        added[added.count - 1].until = end
      } else {
        added.append(season)
      }
    }
    let whole = Season(from: .once(dates.checkIn), until: .once(dates.checkOut))
    self = filter { $0.name != nil || !whole.covers($0) } + added
  }
}

extension Array {
  /// Puts the element in the place of those that match, or else last. Returns whether any did.
  @discardableResult
  fileprivate mutating func put(_ element: Element, replacing matches: (Element) -> Bool) -> Bool {
    guard let last = lastIndex(where: matches) else {
      append(element)
      return false
    }
    self = self[..<last].filter { !matches($0) } + [element] + self[(last + 1)...]
    return true
  }
}

extension String {
  fileprivate func isSameName(as other: String?) -> Bool { lowercased() == other?.lowercased() }
}
