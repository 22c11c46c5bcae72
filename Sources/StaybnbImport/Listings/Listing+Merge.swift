import StaybnbCore

extension Listing {
  private static let assumedGuests = 2

  /// The stay that a row describes. What the row does not say is kept from `stored`.
  init(id: ID, required: RequiredFields, optional: OptionalFields, stored: Listing?) throws {
    let location = Self.fuller(optional.text(.location), stored?.location)
    let fresh = try Listing(
      id: id,
      title: required.title ?? stored?.title ?? Self.assumeTitle(in: location, optional.notes),
      pricePerNight: required.price, guests: Self.assumedGuests, amenities: [],
      latitude: required.point.latitude, longitude: required.point.longitude)
    self = stored ?? fresh
    (title, pricePerNight, point) = (fresh.title, fresh.pricePerNight, fresh.point)
    self.location = location
    mergeGuests(required.guests, optional, isNew: stored == nil)
    mergeDetails(optional)
    mergeTerms(optional)
    warnOfLostCharacters(optional.notes)
  }

  /// "Alfama" does not replace "Alfama, Lisbon, Portugal".
  private static func fuller(_ given: String?, _ stored: String?) -> String? {
    guard let given, stored?.hasPrefix(given + ",") != true else { return stored }
    return given
  }

  private static func assumeTitle(in location: String?, _ notes: RowNotes) -> String {
    notes.assume("no title, so the stay is named after its place")
    return location.map { "Stay in \($0.prefix { $0 != "," })" } ?? "Stay"
  }

  private mutating func mergeGuests(_ given: Int?, _ fields: OptionalFields, isNew: Bool) {
    if isNew { guestsAssumed = true }
    guard let given else {
      if guestsAssumed { fields.notes.assume("no capacity, so the stay takes \(guests) guests") }
      return
    }
    let isAssumed = fields.record[.guestsAssumed] == .bool(true)
    if guestsAssumed || !isAssumed { (guests, guestsAssumed) = (given, isAssumed) }
  }

  private mutating func mergeDetails(_ fields: OptionalFields) {
    if category == nil || !fields.record.isCategoryRough {
      category = fields.text(.category).flatMap { StayCategory($0) } ?? category
    }
    amenities = fields.lines(.amenities).map(Set.init) ?? amenities
    rating = fields.number(.rating, upTo: Limits.rating.upperBound) ?? rating
    reviewCount = fields.integer(.reviewCount, in: Limits.reviewCount) ?? reviewCount
    photos = fields.photos ?? photos
    photoColors = fields.lines(.photoColors) ?? photoColors
    description = fields.text(.description) ?? description
    host = fields.host(stored: host) ?? host
    bedrooms = fields.integer(.bedrooms, in: Limits.rooms) ?? bedrooms
    beds = fields.integer(.beds, in: Limits.rooms) ?? beds
    bathrooms = fields.number(.bathrooms, upTo: Double(Limits.rooms.upperBound)) ?? bathrooms
    reviews = fields.reviews ?? reviews
    license = fields.text(.license) ?? license
  }

  private mutating func mergeTerms(_ fields: OptionalFields) {
    cleaningFee = fields.amount(.cleaningFee, upTo: Limits.price) ?? cleaningFee
    includedGuests = fields.integer(.includedGuests, in: Limits.guests) ?? includedGuests
    extraGuestFee = fields.amount(.extraGuestFee, upTo: Limits.extraGuestFee) ?? extraGuestFee
    minNights = fields.minNights ?? minNights
    maxNights = fields.integer(.maxNights, in: Limits.maxNights) ?? maxNights
    if let shortest = minNights, let longest = maxNights, longest < shortest {
      fields.notes.warn("maxNights is below minNights, and was left out", value: "\(longest)")
      maxNights = nil
    }
  }

  private func warnOfLostCharacters(_ notes: RowNotes) {
    for case let text? in [title, location, host?.name, description]
    where text.utf8.contains(0xEF) && text.unicodeScalars.contains("\u{FFFD}") {
      notes.warn("some characters are unreadable; the file may not be UTF-8", value: text)
    }
  }
}
