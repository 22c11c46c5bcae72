import MapClustering

/// Finds the stays whose title or location has a word that starts with what a guest typed.
struct TextIndex {
  private let titles: Titles
  private let locations: TextColumn
  /// For each position, its title's offset.
  private let order: [UInt32]
  private let byWord: Postings
  private let byLocation: Postings

  init(_ columns: CatalogColumns, order: [UInt32]) {
    let titles = columns.titles
    self.titles = titles
    self.order = order
    locations = columns.locations.reduce(into: TextColumn()) { $0.append($1.name) }
    var positionAt = order
    for (position, offset) in order.enumerated() { positionAt[Int(offset)] = UInt32(position) }
    let given = columns.entries
    byWord = Postings(keyCount: titles.vocabulary.count, positionAt: positionAt) { titles[$0] }
    byLocation = Postings(keyCount: locations.count, positionAt: positionAt) {
      CollectionOfOne(given[$0].location)
    }
  }

  /// It costs the distinct words and locations, and the matches.
  func stays(with term: TextColumn.Term) -> PositionSet {
    var found = PositionSet(capacity: order.count)
    let phrase = term.words
    for word in 0..<titles.vocabulary.count where titles.vocabulary[word].starts(with: phrase[0]) {
      byWord.addStays(with: word, to: &found)
    }
    if phrase.count > 1 {
      for position in found where !titles.title(at: Int(order[position]), has: phrase) {
        found.remove(position)
      }
    }
    for location in 0..<locations.count where locations.text(at: location, has: term) {
      byLocation.addStays(with: location, to: &found)
    }
    return found
  }
}
