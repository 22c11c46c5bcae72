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

  /// Keeps those of the stays that match. It costs the distinct words and locations, and the matches.
  func keepStays(with term: SearchTerm, in stays: inout PositionSet) {
    var found = titleMatches(of: term, among: stays)
    for location in 0..<locations.count where locations.text(at: location, has: term) {
      byLocation.addStays(with: location, to: &found)
    }
    stays.formIntersection(found)
  }

  /// A term of several words, such as `a+b`, needs them in a row, and all but the last whole.
  private func titleMatches(of term: SearchTerm, among stays: PositionSet) -> PositionSet {
    var found = PositionSet(capacity: order.count)
    let (words, vocabulary) = (term.words, titles.vocabulary)
    let leading = words.dropLast().compactMap { titles.number(of: $0.bytes) }
    guard let last = words.last, leading.count == words.count - 1 else { return found }
    let endings = PositionSet(capacity: vocabulary.count) { vocabulary.text(at: $0, has: last) }
    for word in endings { byWord.addStays(with: word, to: &found) }
    guard !leading.isEmpty else { return found }
    found.formIntersection(stays)
    found.keep { titles.title(at: Int(order[$0]), has: leading, followedByOneOf: endings) }
    return found
  }
}
