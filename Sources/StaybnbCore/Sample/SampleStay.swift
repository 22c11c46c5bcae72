/// Makes up one stay of the sample catalogue.
struct SampleStay {
  /// Now and then, a run of this many stays shares a building and a host.
  private static let flatsPerBuilding = 6
  /// 30 November 2025, after which no review is dated.
  private static let lastReviewDay = Day(number: 20_422)
  private static let destinations = Destination.all.flatMap { repeatElement($0, count: $0.weight) }

  private let seed: UInt64
  private let offset: Int
  private var random: SeededRandom
  private let destination: Destination
  private let district: Destination.District
  private let spot: (latitude: Double, longitude: Double)
  private let hostName: String
  private let hostSince: Int
  private let kind: StayKind
  private let bedrooms: Int
  private let guests: Int

  init(seed: UInt64, offset: Int) {
    (self.seed, self.offset) = (seed, offset)
    random = SeededRandom(seed: seed, stream: offset)
    var site = SeededRandom(seed: seed, stream: ~(offset / Self.flatsPerBuilding))
    let isShared = site.chance(0.02)
    if !isShared { site = SeededRandom(seed: random.next()) }
    destination = site.pick(Self.destinations)
    let isOutlying = !destination.outskirts.isEmpty && site.chance(0.03)
    district = site.pick(isOutlying ? destination.outskirts : destination.districts)
    spot = district.spot(using: &site)
    hostName = String(site.pick(destination.hosts.split(separator: " ")))
    hostSince = site.integer(2013...2023)
    kind =
      isShared
      ? .flat : random.pick(StayKind.found(in: district.terrain) + destination.specialities)
    bedrooms = min(random.integer(kind.bedrooms), random.integer(kind.bedrooms) + 1)
    guests = max(bedrooms, 1) * 2 + (kind.isRoom ? 0 : random.pick([0, 0, 0, 1, 2]))
  }

  mutating func listing() throws(StayError) -> Listing {
    let extras = SampleWords.extras.filter { random.chance($0.likelihood(kind, destination)) }
    let boasts = extras.compactMap(\.boast)
    let size = 0.7 + 0.3 * Double(bedrooms) + 0.04 * Double(boasts.count)
    let price = destination.price * kind.price * size * random.number(0.72...1.35)
    let noun = bedrooms == 0 ? "studio" : random.pick(kind.nouns)
    let setting = random.pick(SampleWords.settings(in: district.terrain))
    let beds = (guests + 1) / 2
    let reviews = reviews()
    let rating = Self.meanRating(of: reviews)
    let chargesForGuests = guests > 2 && random.chance(0.25)
    var listing = try Listing(
      id: id(), title: title(noun: noun, setting: setting, boasts: boasts),
      pricePerNight: Self.dollars(price), guests: guests, amenities: Set(extras.map(\.amenity)),
      latitude: spot.latitude, longitude: spot.longitude,
      location: "\(district.name), \(destination.name)", category: kind.category, rating: rating,
      reviewCount: reviews.count, photoColors: random.pick(Paints.pairs),
      description: description(noun: noun, setting: setting, beds: beds),
      host: .init(
        name: hostName, since: hostSince, isSuperhost: reviews.count > 5 && rating ?? 0 >= 4.85),
      bedrooms: bedrooms, beds: beds,
      bathrooms: 1 + Double(random.integer(0...max(bedrooms - 1, 0) * 2)) / 2, reviews: reviews,
      cleaningFee: cleaningFee(nightly: price), includedGuests: chargesForGuests ? 2 : nil,
      extraGuestFee: chargesForGuests ? Self.dollars(price * 0.1, step: 5) : nil,
      minNights: !kind.isRoom && random.chance(0.3) ? random.pick([2, 2, 2, 3, 3, 4]) : nil,
      maxNights: random.chance(0.2) ? random.pick([14, 28, 90]) : nil)
    var maker = SampleRates(seed: seed, offset: offset, listing: listing, terrain: district.terrain)
    listing.rates = maker.rates(in: destination, takesPets: listing.petRange.upperBound > 0)
    return listing
  }

  /// A version 4 UUID.
  private mutating func id() -> Listing.ID {
    Listing.ID(high: random.next() & ~0xF000 | 0x4000, low: random.next() >> 2 | 1 << 63)
  }

  private mutating func title(noun: String, setting: String, boasts: [String]) -> String {
    let adjective = random.pick(SampleWords.adjectives)
    switch random.integer(0...5) {
    case 0...1 where !boasts.isEmpty: return "\(adjective) \(noun) with \(random.pick(boasts))"
    case 2 where bedrooms > 1: return "\(adjective) \(bedrooms)-bedroom \(noun) in \(district.name)"
    case 3: return "\(hostName)'s \(noun) \(setting)"
    case 4: return "\(adjective) \(noun) in \(district.name)"
    default: return "\(adjective) \(noun) \(setting)"
    }
  }

  private mutating func description(noun: String, setting: String, beds: Int) -> String {
    let rooms = bedrooms > 1 ? "\(bedrooms) bedrooms and " : ""
    return """
      Welcome to our \(noun) \(setting). \(random.pick(kind.notes)) \
      It sleeps \(guests), with \(rooms)\(Wording.count(beds, "bed")).

      In \(district.name) you are well placed for \(random.pick(destination.draws)). \
      \(random.pick(SampleWords.welcomes))
      """
  }

  /// Newest first. About one stay in twelve is new and has none. A few have dozens, so that the
  /// best stays are not merely those that a handful of guests all gave five stars.
  private mutating func reviews() -> [Review] {
    guard !random.chance(0.08) else { return [] }
    let variety = SampleWords.praise.count
    let count = random.integer(random.chance(0.06) ? 20...64 : 3...variety)
    let delight = random.number(0.55...0.93)
    var day = Self.lastReviewDay
    let authors = random.pick(min(count, SampleWords.guests.count), of: SampleWords.guests)
    let praises = random.pick(min(count, variety), of: SampleWords.praise)
    return (0..<count).map { index in
      let (author, praise) = (authors[index % authors.count], praises[index % praises.count])
      day = day.adding(days: -random.integer(4...min(55, 900 / count)))
      let isDelighted = random.chance(delight)
      let ending = random.pick(isDelighted ? SampleWords.delights : SampleWords.quibbles)
      return Review(
        author: author, date: day, rating: isDelighted ? 5 : 4,
        text: "\(praise(hostName, district.name)) \(ending)")
    }
  }

  /// Nil leaves the catalogue's fee, which suits only the dearer stays.
  private mutating func cleaningFee(nightly price: Double) -> Amount? {
    if kind.category == .hotel { return 0 }
    if price > 140 && random.chance(0.5) { return nil }
    return Self.dollars(price * random.number(0.2...0.45), step: 5)
  }

  private static func meanRating(of reviews: [Review]) -> Double? {
    guard !reviews.isEmpty else { return nil }
    let stars = reviews.compactMap(\.rating).reduce(0, +)
    return (stars * 100 / Double(reviews.count)).rounded() / 100
  }

  static func dollars(_ value: Double, step: Double = 1) -> Amount {
    Amount(integerLiteral: UInt32(max((value / step).rounded(), 1) * step))
  }
}
