import StaybnbCore
import StaybnbDatabase
import StaybnbSearch

/// A stay as a host knows it. Its bookings and feeds may have outlived it.
package struct NamedStay: Sendable {
  package let id: Listing.ID
  package let title: String
  package let location: String?

  /// `listing` is nil where the stay has left the catalogue.
  package init(id: Listing.ID, listing: Listing?) {
    self.id = id
    title = listing?.title ?? "removed stay \(id)"
    location = listing?.location
  }

  init(_ stay: StaySummary) {
    (id, title, location) = (stay.id, stay.title, stay.location)
  }
}

/// Finding and exporting stays.
extension HostService {
  /// The stays, by title, that have each of `words` in their title or location.
  package func stays(matching words: String) throws -> [NamedStay] {
    try stays(with: SearchTerm.terms(in: words)) { "\($0.title) \($0.location ?? "")" }
  }

  /// The stays that a host may mean by an id, a page's address or words of a title. A title that is
  /// given in full goes before longer ones. Throws for an id of which there is no trace.
  package func stays(named text: String) throws -> [NamedStay] {
    let path = text.prefix { $0 != "?" && $0 != "#" }
    if let id = path.split(separator: "/").last.flatMap({ Listing.ID(String($0)) }) {
      return [try stay(id)]
    }
    let terms = SearchTerm.terms(in: text)
    guard !terms.isEmpty else { return [] }
    let matches = try stays(with: terms) { $0.title }
    let key = FoldedText.key(text)
    let exact = matches.filter { FoldedText.key($0.title) == key }
    return exact.isEmpty ? matches : exact
  }

  /// Passes each stay, with its reviews, to `visit` in order of id, all as of one moment.
  package func exportStays(_ visit: (Listing, Currency) throws -> Void) throws {
    try database.read { transaction in
      let currency = try transaction.settings().pricing.currency
      try Page.forEachItem(
        fetch: { try transaction.listings(after: $0, limit: 100) },
        visit: { try visit($0, currency) })
    }
  }

  /// How many photo files the database keeps.
  package func photoCount() throws -> Int { try database.read { try $0.photoNames().count } }

  package func exportPhotos(_ visit: (PhotoName, [UInt8]) throws -> Void) throws {
    try database.read { try $0.scanPhotos(visit) }
  }

  private func stay(_ id: Listing.ID) throws -> NamedStay {
    try database.read { transaction in
      let listing = try transaction.listing(id)
      guard
        try listing != nil || !transaction.holds(of: id).isEmpty
          || !transaction.feeds(of: id).isEmpty
      else { throw StayError.noListing(id) }
      return NamedStay(id: id, listing: listing)
    }
  }

  private func stays(with terms: [SearchTerm], in text: (StaySummary) -> String) throws
    -> [NamedStay]
  {
    var matches: [NamedStay] = []
    try database.read { transaction in
      try transaction.scanSummaries { stay in
        let folded = FoldedText.bytes(text(stay))[...]
        if terms.allSatisfy({ $0.matches(folded) }) { matches.append(NamedStay(stay)) }
      }
    }
    return matches.sorted { ($0.title, $0.id) < ($1.title, $1.id) }
  }
}
