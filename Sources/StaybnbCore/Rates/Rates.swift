/// How a stay's price and rules change with the dates and the party. The base price is the
/// listing's `pricePerNight`.
package struct Rates: Hashable, Sendable {
  /// The price of a Friday or Saturday night that no season prices.
  package var weekendPrice: Amount?
  /// Where seasons overlap, the last one listed wins.
  package var seasons: [Season]
  /// Of those that a trip meets, only the one for the most nights is given.
  package var discounts: [Discount]
  /// For each pet, once a stay.
  package var petFee: Amount?
  /// Nil for two where the amenities allow pets, and else none.
  package var maxPets: Int?
  package var taxes: [Tax]

  package init(
    weekendPrice: Amount? = nil, seasons: [Season] = [], discounts: [Discount] = [],
    petFee: Amount? = nil, maxPets: Int? = nil, taxes: [Tax] = []
  ) {
    self.weekendPrice = weekendPrice
    self.seasons = seasons
    self.discounts = discounts
    self.petFee = petFee
    self.maxPets = maxPets
    self.taxes = taxes
  }

  package var isEmpty: Bool { self == Rates() }

  /// Whether some nights may cost more or less than the base price.
  package var variesByDate: Bool { weekendPrice != nil || seasons.contains { $0.price != nil } }

  /// A share off the nights of a long stay.
  package struct Discount: Hashable, Sendable {
    package var minNights: Int
    package var percent: Amount

    package init(minNights: Int, percent: Amount) {
      self.minNights = minNights
      self.percent = percent
    }
  }

  package struct Tax: Hashable, Sendable {
    /// What a fixed amount is charged for.
    package enum Basis: String, CaseIterable, Sendable {
      case stay, night, guestNight, adultNight
    }

    package enum Charge: Hashable, Sendable {
      /// Of the nights, after any discount.
      case percent(Amount)
      /// Nights after the first `maxNights` are free of it.
      case amount(Amount, per: Basis, maxNights: Int?)
    }

    package var name: String
    package var charge: Charge

    package init(name: String, charge: Charge) {
      self.name = name
      self.charge = charge
    }
  }
}
