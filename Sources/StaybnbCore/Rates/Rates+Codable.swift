extension Rates: Codable {
  package enum CodingKeys: String, CodingKey, CaseIterable {
    case weekendPrice, seasons, discounts, petFee, maxPets, taxes
  }

  /// Checks only the form. The listing that holds the rates checks their limits.
  package init(from decoder: any Decoder) throws {
    let fields = try decoder.container(keyedBy: CodingKeys.self)
    try self.init(
      weekendPrice: fields.amount(.weekendPrice),
      seasons: fields.decodeIfPresent([Season].self, forKey: .seasons) ?? [],
      discounts: fields.decodeIfPresent([Discount].self, forKey: .discounts) ?? [],
      petFee: fields.amount(.petFee), maxPets: fields.integer(.maxPets),
      taxes: fields.decodeIfPresent([Tax].self, forKey: .taxes) ?? [])
  }

  package func encode(to encoder: any Encoder) throws {
    var fields = encoder.container(keyedBy: CodingKeys.self)
    try fields.encodeIfPresent(weekendPrice, forKey: .weekendPrice)
    if !seasons.isEmpty { try fields.encode(seasons, forKey: .seasons) }
    if !discounts.isEmpty { try fields.encode(discounts, forKey: .discounts) }
    try fields.encodeIfPresent(petFee, forKey: .petFee)
    try fields.encodeIfPresent(maxPets, forKey: .maxPets)
    if !taxes.isEmpty { try fields.encode(taxes, forKey: .taxes) }
  }
}

extension Season: Codable {
  package enum CodingKeys: String, CodingKey, CaseIterable {
    case name, from, until, price, weekendPrice, minNights, arrivalDays
  }

  package init(from decoder: any Decoder) throws {
    let fields = try decoder.container(keyedBy: CodingKeys.self)
    var days: [Weekday] = []
    if let listed = try fields.decodeIfPresent([String].self, forKey: .arrivalDays) {
      days = listed.compactMap { Weekday($0) }
      guard days.count == listed.count else {
        throw fields.fault(.arrivalDays, mustBe: "a list of \(Weekday.expectedText)")
      }
    }
    try self.init(
      name: fields.decodeIfPresent(String.self, forKey: .name),
      from: Edge.decodeText(from: fields.superDecoder(forKey: .from)),
      until: Edge.decodeText(from: fields.superDecoder(forKey: .until)),
      price: fields.amount(.price), weekendPrice: fields.amount(.weekendPrice),
      minNights: fields.integer(.minNights), arrivalDays: Set(days))
  }

  package func encode(to encoder: any Encoder) throws {
    var fields = encoder.container(keyedBy: CodingKeys.self)
    try fields.encodeIfPresent(name, forKey: .name)
    try fields.encode(from.description, forKey: .from)
    try fields.encode(until.description, forKey: .until)
    try fields.encodeIfPresent(price, forKey: .price)
    try fields.encodeIfPresent(weekendPrice, forKey: .weekendPrice)
    try fields.encodeIfPresent(minNights, forKey: .minNights)
    if !arrivalDays.isEmpty {
      try fields.encode(arrivalDays.sorted().map(\.description), forKey: .arrivalDays)
    }
  }
}

extension Rates.Discount: Codable {
  package enum CodingKeys: String, CodingKey, CaseIterable {
    case minNights, percent
  }

  package init(from decoder: any Decoder) throws {
    let fields = try decoder.container(keyedBy: CodingKeys.self)
    guard let minNights = try fields.integer(.minNights) else {
      throw fields.fault(.minNights, mustBe: "given")
    }
    guard let percent = try fields.amount(.percent) else {
      throw fields.fault(.percent, mustBe: "given")
    }
    self.init(minNights: minNights, percent: percent)
  }

  package func encode(to encoder: any Encoder) throws {
    var fields = encoder.container(keyedBy: CodingKeys.self)
    try fields.encode(minNights, forKey: .minNights)
    try fields.encode(percent, forKey: .percent)
  }
}

extension Rates.Tax: Codable {
  package enum CodingKeys: String, CodingKey, CaseIterable {
    case name, amount, per, maxNights, percent
  }

  package init(from decoder: any Decoder) throws {
    let fields = try decoder.container(keyedBy: CodingKeys.self)
    let per = try fields.decodeIfPresent(String.self, forKey: .per)
    let maxNights = try fields.integer(.maxNights)
    let charge: Charge
    switch try (fields.amount(.amount), fields.amount(.percent)) {
    case (let amount?, nil):
      guard let basis = per.flatMap(Basis.init) else {
        throw fields.fault(.per, mustBe: "stay, night, guestNight or adultNight")
      }
      charge = .amount(amount, per: basis, maxNights: maxNights)
    case (nil, let percent?):
      guard per == nil, maxNights == nil else {
        throw fields.fault(per == nil ? .maxNights : .per, mustBe: "left out of a percent tax")
      }
      charge = .percent(percent)
    default: throw fields.fault(.amount, mustBe: "given, or else percent, but not both")
    }
    try self.init(name: fields.decode(String.self, forKey: .name), charge: charge)
  }

  package func encode(to encoder: any Encoder) throws {
    var fields = encoder.container(keyedBy: CodingKeys.self)
    try fields.encode(name, forKey: .name)
    switch charge {
    case .percent(let percent): try fields.encode(percent, forKey: .percent)
    case .amount(let amount, let basis, let maxNights):
      try fields.encode(amount, forKey: .amount)
      try fields.encode(basis.rawValue, forKey: .per)
      try fields.encodeIfPresent(maxNights, forKey: .maxNights)
    }
  }
}
