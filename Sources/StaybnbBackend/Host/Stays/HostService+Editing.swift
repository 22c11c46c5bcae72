import Foundation
import StaybnbCore
import StaybnbDatabase

/// A stay, with what a later save needs to tell that nobody else has saved it meanwhile.
package struct EditableStay: Sendable {
  package let listing: Listing
  package let version: Int
  /// Nil where it follows the site's setting.
  package let mode: BookingSettings.Mode?
}

/// Which stays a host looks at.
package enum StayState: String, CaseIterable, Sendable {
  case listed, unlisted, draft
}

/// Adding, changing and removing stays. A change that is given a version throws ``EditConflict``
/// where the stay has been saved since.
extension HostService {
  package func editableStay(_ id: Listing.ID) throws -> EditableStay {
    try database.read { try $0.editableStay(id) }
  }

  /// Some of the stays that ``stays(matching:)`` gives, and that are in one of the states.
  package func stays(
    matching words: String, in states: [StayState], skipping offset: Int, limit: Int
  ) throws -> Excerpt<Listing> {
    let named = try stays(matching: words)
    return try database.read { transaction in
      let unlisted = try transaction.unlistedStays()
      let matches = named.map(\.id).filter {
        states.contains(unlisted[$0].map { $0 ? .draft : .unlisted } ?? .listed)
      }
      let ids = Array(matches.dropFirst(offset).prefix(limit))
      let listings = try transaction.listings(ids)
      return Excerpt(items: ids.compactMap { listings[$0] }, total: matches.count)
    }
  }

  /// The first stay of a host's own replaces the sample. Sending the same `id` again adds nothing.
  package func addStay(_ edit: StayEdit, as id: Listing.ID) throws {
    try database.write { transaction in
      let currency = try transaction.settings().pricing.currency
      let stay = try edit.applied(to: Listing(blankWithID: id), isNew: true, in: currency)
      guard try transaction.listing(id) == nil else { return }
      try transaction.dropSample()
      try transaction.save([stay])
      try transaction.setBookingMode(edit.mode, of: id)
    }
  }

  package func changeStay(_ id: Listing.ID, _ edit: StayEdit, seenAt version: Int) throws {
    try database.write { transaction in
      try transaction.refuseSample()
      let old = try transaction.stayToEdit(id, seenAt: version)
      let currency = try transaction.settings().pricing.currency
      try transaction.save([edit.applied(to: old, isNew: false, in: currency)])
      try transaction.setBookingMode(edit.mode, of: id)
    }
  }

  /// Makes an unlisted copy, without what is the original's alone: its reviews, licence and
  /// calendar. Returns its id.
  package func duplicateStay(_ id: Listing.ID) throws -> Listing.ID {
    try database.write { transaction in
      try transaction.refuseSample()
      let original = try transaction.editableStay(id)
      var copy = original.listing
      copy.id = Listing.ID(UUID())
      copy.title = "\(copy.title.prefix(ListingField.title.mostCharacters - 7)) (copy)"
      (copy.rating, copy.reviewCount, copy.license, copy.isUnlisted) = (nil, nil, nil, true)
      try transaction.save([copy])
      try transaction.setBookingMode(original.mode, of: copy.id)
      return copy.id
    }
  }

  /// Removes a stay with its photos and feeds. Its past bookings remain. Throws while it has a
  /// booking that is not over, whose guest would lose the address and the arrival notes.
  package func removeStay(_ id: Listing.ID) throws {
    try database.write { transaction in
      let title = try transaction.existingListing(id).title
      let coming = try transaction.standingBookings(of: [id], from: transaction.today(by: clock))
      guard coming.isEmpty else {
        throw StayError(
          .againstRules,
          "“\(title)” has \(Wording.count(coming.count, "booking")) to come. Unlist it instead, "
            + "or move or cancel them first")
      }
      for feed in try transaction.feeds(of: id) { try transaction.remove(feed) }
      try transaction.setBookingMode(nil, of: id)
      try transaction.removeListings([id])
      try transaction.removeUnusedPhotos()
    }
  }
}

extension Transaction {
  func editableStay(_ id: Listing.ID) throws -> EditableStay {
    guard let (stay, version) = try versionedListings([id])[id] else {
      throw StayError.noListing(id)
    }
    return EditableStay(listing: stay, version: version, mode: try bookingMode(of: id))
  }
}
