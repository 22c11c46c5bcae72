import StaybnbCore
import StaybnbDatabase

/// Lookups that several use cases share. Each `existing…` throws `notFound` where there is none.
extension Transaction {
  /// The day that it is in the catalogue's time zone.
  func today(by clock: WallClock) throws -> Day { try settings().today(at: clock.now) }

  /// A stay without its reviews.
  func existingListing(_ id: Listing.ID) throws -> Listing {
    guard let listing = try listing(id) else { throw StayError.noListing(id) }
    return listing
  }

  /// The same for guests, to whom an unlisted stay does not exist.
  func listedStay(_ id: Listing.ID) throws -> Listing {
    guard let listing = try listing(id), !listing.isUnlisted else { throw StayError.noListing(id) }
    return listing
  }

  /// A stay that is about to be changed. Throws `EditConflict` where it has been saved since
  /// `version`, unless that is nil.
  func stayToEdit(_ id: Listing.ID, seenAt version: Int?) throws -> Listing {
    guard let stored = try versionedListings([id])[id] else { throw StayError.noListing(id) }
    guard version ?? stored.version == stored.version else { throw EditConflict() }
    return stored.stay
  }

  /// Keeps a host from building on a stay that the first import would remove.
  func refuseSample() throws {
    guard try settings().isSample else { return }
    throw StayError(
      .againstRules, "this is a fictional sample stay, which goes when you add or import your own")
  }

  /// Removes the sample catalogue, if that is what the stays are.
  func dropSample() throws {
    var settings = try settings()
    guard settings.isSample else { return }
    try removeListings(stayIDs())
    settings.isSample = false
    try save(settings)
  }

  func existingRecord(_ token: SecretToken) throws -> BookingRecord {
    guard let record = try record(.token(token)) else { throw StayError.noBooking }
    return record
  }

  /// Takes the reference in either case.
  func existingRecord(reference: String) throws -> BookingRecord {
    guard let record = try record(.reference(reference.uppercased())) else {
      throw StayError(.notFound, "there is no booking \(reference)")
    }
    return record
  }

  func existingFeed(_ name: String, of stay: NamedStay) throws -> Feed {
    let feeds = try feeds(of: stay.id)
    guard let feed = feeds.first(where: { $0.name == name }) else {
      let known = feeds.isEmpty ? "none" : feeds.map(\.name).joined(separator: ", ")
      throw StayError(.notFound, "'\(stay.title)' has no feed named \(name); it has \(known)")
    }
    return feed
  }

  /// The bookings, not yet over, that hold a night among their own stay's `runs`. They
  /// are in order of stay and check-in.
  func bookings(clashingWith runs: [Listing.ID: [StayDates]], today: Day) throws -> [Booking] {
    try standingBookings(of: Array(runs.keys), from: today)
      // One whose address is unconfirmed gives way by itself.
      .filter { $0.stage != .awaitingEmail }
      .filter { runs[$0.listing, default: []].contains(where: $0.dates.overlaps) }
      .sorted { ($0.listing, $0.dates.checkIn) < ($1.listing, $1.dates.checkIn) }
  }
}
