import StaybnbCore

/// A stay, as an operator names it: by its id, its page's address or words of its title.
struct NamedStay: CustomStringConvertible {
  private static let candidatesShown = 10

  let id: Listing.ID
  let title: String

  var description: String { "'\(title.printable)'" }

  /// A stay that may have left the catalogue.
  init(id: Listing.ID, in calendars: any CalendarReader) throws {
    self.id = id
    title = try calendars.listing(id)?.title ?? "removed stay \(id)"
  }

  /// Where words fit several stays, it lists them on standard error and throws.
  init(_ text: String, in store: any StayStore) throws {
    let path = text.prefix { $0 != "?" && $0 != "#" }
    if let id = path.split(separator: "/").last.flatMap({ Listing.ID(String($0)) }) {
      self = try store.readCalendars { calendars in
        guard
          try calendars.listing(id) != nil || !calendars.holds(of: id).isEmpty
            || !calendars.feeds(of: id).isEmpty
        else { throw StayError.noListing(id) }
        return try NamedStay(id: id, in: calendars)
      }
      return
    }
    let key = FoldedText.key(text)
    let matches = key.isEmpty ? [] : try Self.stays(matching: text, in: store) { $0.title }
    let exact = matches.filter { FoldedText.key($0.title) == key }
    let candidates = exact.isEmpty ? matches : exact
    guard let stay = candidates.first else {
      throw StayError(.notFound, "no stay's title has '\(text)'; 'staybnb stays' lists them")
    }
    guard candidates.count == 1 else {
      Console.note(Self.table(candidates.prefix(Self.candidatesShown)).description)
      let count = Wording.count(candidates.count, "stay")
      throw StayError(.invalid, "'\(text)' fits \(count); give more words, or an id")
    }
    (id, title) = (stay.id, stay.title)
  }

  /// The stays, by title, where each of `words` begins a word of their `text`.
  static func stays(matching words: String, in store: any StayStore, text: (StaySummary) -> String)
    throws -> [StaySummary]
  {
    let wanted = FoldedText.key(words).utf8.split(separator: FoldedText.space)
    var matches: [StaySummary] = []
    try store.scanStays { stay in
      let own = FoldedText.bytes(text(stay)).split(separator: FoldedText.space)
      if wanted.allSatisfy({ word in own.contains { $0.starts(with: word) } }) {
        matches.append(stay)
      }
    }
    return matches.sorted { ($0.title, $0.id) < ($1.title, $1.id) }
  }

  static func table(_ stays: some Sequence<StaySummary>) -> TextTable {
    TextTable(
      header: ["ID", "TITLE", "LOCATION"],
      rows: stays.map { ["\($0.id)", $0.title, $0.location ?? "-"] })
  }
}
