import StaybnbCore

extension Listing {
  private static let assumedGuests = 2
  private static let usualCapacityNote = capacityNote(guests: assumedGuests)

  /// The stay that a row describes. What the row does not say is kept from `stored`.
  init(id: ID, row: StayRow, stored: Listing?, options: ImportOptions, notes: RowNotes) {
    let (required, optional) = (row.required, OptionalFields(record: row.record, notes: notes))
    self = stored ?? Listing(blankWithID: id)
    if stored != nil { mergeEmptyFields(optional, clears: options.clearsEmpty) }
    let storedLocation = location
    location = nil
    optional.copyPlainFields(to: &self)
    mergeLocation(stored: storedLocation, region: options.region)
    if row.record.isPartlyEmptied(.location), !options.clearsEmpty {
      keepLostParts(of: storedLocation, notes: notes)
    }
    if let given = required.title { title = given.cut(toFit: .title, notes: notes) }
    if title.isEmpty {
      notes.assume("no title, so the stay is named after its place")
      title = Self.assumedTitle(in: location)
    }
    pricePerNight = required.price
    mergePoint(of: row, stored: stored, notes: notes)
    if let given = required.rates { rates = given.isEmpty ? nil : given }
    mergeGuests(required.guests, optional, isNew: stored == nil)
    mergeCustomFields(optional)
    for tick in row.record.ticks { merge(tick, optional, clears: options.clearsEmpty) }
    if hasMaxNightsBelowMinNights {
      optional.notes.warn(
        "maxNights is below minNights, and was left out", value: maxNights?.description)
      maxNights = nil
    }
    warnOfLostCharacters(optional.notes)
  }

  /// A draft is listed once it has a point. A row with none leaves a stay where it is.
  private mutating func mergePoint(of row: StayRow, stored: Listing?, notes: RowNotes) {
    if !row.record.isUnpinned, stored == nil || !row.keepsStoredPoint {
      (latitude, longitude) = row.required.point
    }
    if stored?.isDraft == true, !isDraft { isUnlisted = false }
    if case .bool(let flag) = row.record[.isUnlisted] { isUnlisted = flag }
    guard row.record.isUnpinned, stored?.isDraft ?? true else { return }
    isUnlisted = true
    notes.assume("no coordinates, so the stay waits as a draft until you put it on the map")
  }

  /// A less detailed file must erase nothing, so an empty cell clears its field only on request.
  private mutating func mergeEmptyFields(_ fields: OptionalFields, clears: Bool) {
    for field in ListingField.allCases where fields.record.isEmptied(field) {
      guard field != .title, field != .guests, value(of: field) != nil else { continue }
      if clears {
        clear(field)
      } else {
        fields.notes.warnOfKeptValue(of: field.name)
      }
    }
  }

  /// With its town's cell emptied, "Lagos, Portugal" does not become "Portugal".
  private mutating func keepLostParts(of stored: String?, notes: RowNotes) {
    let (old, new) = (Place.levels(of: stored ?? ""), Place.levels(of: location ?? ""))
    guard Set(new).isStrictSubset(of: old) else { return }
    location = stored
    notes.warnOfKeptValue(of: "a part of location")
  }

  /// "Alfama" does not replace "Alfama, Lisbon, Portugal", unless the region is `none`.
  private mutating func mergeLocation(stored: String?, region: Region?) {
    if region?.levels.isEmpty == true { return }
    location = location ?? stored
    if let region { location = region.completing(location) }
    if let given = location, let stored, Region.isCompletion(stored, of: given) {
      location = stored
    }
  }

  static func assumedTitle(in location: String?) -> String {
    location.map { "Stay in \($0.prefix { $0 != "," })" } ?? "Stay"
  }

  private static func capacityNote(guests: Int) -> String {
    "no capacity, so the stay takes \(guests) guests"
  }

  private mutating func mergeGuests(_ given: Int?, _ fields: OptionalFields, isNew: Bool) {
    if isNew { (guests, guestsAssumed) = (Self.assumedGuests, true) }
    guard let given else {
      guard guestsAssumed else { return }
      let isUsual = guests == Self.assumedGuests
      fields.notes.assume(isUsual ? Self.usualCapacityNote : Self.capacityNote(guests: guests))
      return
    }
    let isAssumed = fields.record[.guestsAssumed] == .bool(true)
    if guestsAssumed || !isAssumed { (guests, guestsAssumed) = (given, isAssumed) }
  }

  private mutating func mergeCustomFields(_ fields: OptionalFields) {
    if category == nil || !fields.record.isCategoryRough {
      category = fields.text(.category).flatMap { StayCategory($0) } ?? category
    }
    amenities = fields.lines(.amenities).map(Set.init) ?? amenities
    photos = fields.photos ?? photos
    photoCaptions = (fields.photoCaptions ?? photoCaptions).filter { [photos] caption in
      photos.contains { $0.absoluteString == caption.key }
    }
    photoColors = fields.lines(.photoColors) ?? photoColors
    host = fields.host(stored: host) ?? host
    reviews = fields.reviews ?? reviews
  }

  /// The amenities may have it already, in other words.
  private mutating func merge(_ tick: ListingRecord.Tick, _ fields: OptionalFields, clears: Bool) {
    let bits = Amenity.bits(of: [tick.amenity])
    let others = amenities.filter { Amenity.bits(of: [$0]) & bits == 0 }
    let hasIt = others.count < amenities.count
    switch tick.isThere {
    case true?: if !hasIt { amenities.insert(tick.amenity) }
    case false?: amenities = others
    // The row's own list says more than an empty cell.
    case nil where !hasIt || fields.record.has(.amenities): break
    case nil where clears: amenities = others
    case nil: fields.notes.warnOfKeptValue(of: tick.amenity)
    }
  }

  private func warnOfLostCharacters(_ notes: RowNotes) {
    func check(_ text: String?) {
      guard let text, text.withBytes({ $0.contains(0xEF) }),
        text.unicodeScalars.contains("\u{FFFD}")
      else { return }
      notes.warn("some characters are unreadable; the file may not be UTF-8", value: text)
    }
    check(title)
    check(location)
    check(host?.name)
    check(description)
  }
}

extension RowNotes {
  fileprivate func warnOfKeptValue(of name: String) {
    warn("\(name) is empty, so its old value was kept; --clear-empty clears it")
  }
}
