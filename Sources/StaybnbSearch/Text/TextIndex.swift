import MapClustering
import StaybnbCore

/// Finds the stays whose title or location has a word that starts with what a guest typed.
struct TextIndex {
  let titles: Titles
  private let locations: TextColumn
  /// For each position, its title's offset.
  private let order: [UInt32]
  private let byWord: Postings
  private let byLocation: Postings

  init(_ columns: CatalogColumns, order: [UInt32]) {
    let titles = columns.titles
    self.titles = titles
    self.order = order
    locations = columns.locationNames.values.reduce(into: TextColumn()) { $0.append($1) }
    var positionAt = order
    for (position, offset) in order.enumerated() { positionAt[Int(offset)] = UInt32(position) }
    let given = columns.locations
    byWord = Postings(keyCount: titles.vocabulary.count, positionAt: positionAt) { titles[$0] }
    byLocation = Postings(keyCount: locations.count, positionAt: positionAt) {
      CollectionOfOne(given[$0])
    }
  }

  /// It costs the distinct words and locations, and the matches.
  func stays(with term: SearchTerm) -> PositionSet {
    var found = PositionSet(capacity: order.count)
    let (firstWord, vocabulary) = (term.firstWord, titles.vocabulary)
    for word in 0..<vocabulary.count where vocabulary.text(at: word, has: firstWord) {
      byWord.addStays(with: word, to: &found)
    }
    if term != firstWord {
      for position in found where !term.matches(titles.foldedTitle(at: Int(order[position]))[...]) {
        found.remove(position)
      }
    }
    for location in 0..<locations.count where locations.text(at: location, has: term) {
      byLocation.addStays(with: location, to: &found)
    }
    return found
  }
}
