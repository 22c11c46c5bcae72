import StaybnbCore

/// What a column's heading, or the dotted path of a JSON member, means.
struct Heading {
  let field: TableField
  /// Of several headings for one field, the least vague is read. English ones come first.
  private(set) var vagueness: Int
  /// Orders a location's parts, from 0 for the narrowest to 1.
  private(set) var breadth = -1.0

  private static let lastResorts: [String: TableField] = [
    "x": .listing(.longitude), "y": .listing(.latitude), "roomid": .listing(.id),
    "roomtype": .listing(.category), "geometry": .coordinates, "wkt": .coordinates,
  ]

  private static let byKey: [String: Heading] = {
    var known = TableField.all.map { (TableHeader.key($0.name), Heading($0, vagueness: 0)) }
    for (language, vocabulary) in Vocabulary.all.enumerated() {
      for field in TableField.all {
        let tiers = vocabulary.headings[field]?.split(
          separator: "|", omittingEmptySubsequences: false)
        for (tier, list) in (tiers ?? []).enumerated() {
          let keys = Vocabulary.keys(in: list)
          for (offset, key) in keys.enumerated() {
            var heading = Heading(field, vagueness: language * 10 + tier)
            heading.breadth = Double(offset) / Double(keys.count)
            known.append((key, heading))
          }
        }
      }
    }
    known += lastResorts.map { ($0.key, Heading($0.value, vagueness: 100)) }
    return Dictionary(known) { first, _ in first }
  }()

  private init(_ field: TableField, vagueness: Int) {
    self.field = field
    self.vagueness = vagueness
  }

  init?(_ text: String) {
    // Several homes may belong to one property, as flats do to a building.
    guard text != "property.id",
      let meaning = Self.plain(text) ?? Self.dotted(text) ?? Self.withoutAffixes(text)
    else { return nil }
    self = meaning
  }

  /// Whether a table with this heading is a host's own, and no cut-down file of Inside Airbnb's.
  static func isHostsOwn(_ text: String) -> Bool {
    guard let heading = Heading(text), heading.vagueness < 2 else { return false }
    let others: [TableField] = [.coordinates, .postcode, .listing(.address), .listing(.houseRules)]
    return !others.contains(heading.field)
  }

  private static func plain(_ text: String) -> Heading? {
    let key = TableHeader.key(text)
    if let heading = byKey[key] { return heading }
    if let heading = byKey[key.filter { !$0.isNumber }], heading.field.isList { return heading }
    let name = CurrencyMark.split(heading: text)?.name
    return name.flatMap { byKey[TableHeader.key($0)] }.flatMap { $0.field.isMoney ? $0 : nil }
  }
}

/// Headings that are a known one with more words, such as "Nº de quartos" and "Name der Unterkunft".
extension Heading {
  private static let counters = Set(Vocabulary.keys(\.counters))
  private static let limits = Set(Vocabulary.keys(\.limits))
  private static let names = Set(Vocabulary.keys(\.names))

  private static func withoutAffixes(_ text: String) -> Heading? {
    guard text.utf8.count <= 60, !text.contains("_"), text.contains(" ") else { return nil }
    let words = FoldedText.key(String(text.prefix { $0 != "(" })).split(separator: " ").map(
      String.init)
    func core(without affixes: Set<String>) -> String {
      var rest = words.drop(while: affixes.contains)
      while let last = rest.last, affixes.contains(last) { rest.removeLast() }
      return rest.joined()
    }
    func heading(_ key: String, among fields: [ListingField]) -> Heading? {
      byKey[key].flatMap { fields.map(TableField.listing).contains($0.field) ? $0 : nil }
    }
    let home = words.first.map(names.contains) == true ? core(without: names.union(counters)) : ""
    let isOfHome = heading(home, among: [.title]) != nil || Vocabulary.category(named: home) != nil
    let found =
      heading(core(without: counters), among: [.guests, .bedrooms, .beds, .bathrooms, .minNights])
      ?? heading(core(without: counters.union(limits)), among: [.guests])
    return (found?.field ?? (isOfHome ? .listing(.title) : nil)).map { Heading($0, vagueness: 90) }
  }
}

/// Dotted paths. `location.lat` is a latitude, but `agent.name` is no title, so a path counts only
/// where each object on the way is one that may hold the field.
extension Heading {
  private static let wrappers = keys(
    "listing, stay, node, data, attributes, properties, fields")
  private static let places = keys("location, address, geo, geometry, position, coordinates, gps")
  private static let prices = keys("pricing, price, prices, rate, fees")
  private static let details = keys(
    "details, info, capacity, rooms, rules, policies, terms, availability, reviews")
  /// Last parts that add nothing.
  private static let values = keys("amount, value, count, average, max")

  private static func keys(_ list: String) -> Set<String> { Set(Vocabulary.keys(in: list)) }

  private static func dotted(_ text: String) -> Heading? {
    var parts = text.split(separator: ".").map { TableHeader.key(String($0)) }
    guard (2...8).contains(parts.count) else { return nil }
    if let last = parts.last, values.contains(last) { parts.removeLast() }
    for depth in parts.indices {
      guard var heading = byKey[parts[depth...].joined()],
        parts[..<depth].allSatisfy({ mayHold(heading.field, object: $0) })
      else { continue }
      heading.vagueness += 200 * (depth + 1)
      return heading
    }
    return nil
  }

  private static func mayHold(_ field: TableField, object: String) -> Bool {
    if wrappers.contains(object) || field == .currency { return true }
    let isPlace = [.listing(.location), .listing(.address), .postcode].contains(field)
    if isPlace || field.isPoint { return places.contains(object) }
    if field.isMoney { return prices.contains(object) }
    return details.contains(object) && ![.listing(.id), .listing(.title)].contains(field)
  }
}
