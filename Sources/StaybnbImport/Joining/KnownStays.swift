import StaybnbBackend
import StaybnbCore

/// Finds the stay that a row of reviews, nights or seasons refers to.
struct KnownStays {
  private let catalog: CatalogImport
  /// Read at the first such row, which comes after every file of listings.
  private var ids: Set<Listing.ID>?
  /// By folded title, with nil where stays share one. Read at the first row that needs it.
  private var titles: [String: Listing.ID?]?
  /// Most files keep a stay's rows together.
  private var last: (source: String, stay: Listing.ID?) = ("", nil)

  init(catalog: CatalogImport) {
    self.catalog = catalog
  }

  /// Takes the id that the stay had in its listings file. Throws a `RowProblem` where none had it.
  mutating func stay(knownAs source: String) throws -> Listing.ID {
    if source != last.source { last = (source, try find(source)) }
    guard let stay = last.stay else {
      throw RowProblem("no stay in the catalogue has this listing_id", value: source)
    }
    return stay
  }

  /// Takes such an id, or else a whole title in any case. Throws a `RowProblem` for none or several.
  mutating func stay(withID source: String, orTitle title: String) throws -> Listing.ID {
    if let stay = try find(source) { return stay }
    if titles == nil { titles = try readTitles() }
    let key = FoldedText.key(title)
    guard !key.isEmpty, let match = titles?[key] else {
      throw RowProblem("stay is not the id or the whole title of any stay", value: title)
    }
    guard let match else {
      throw RowProblem("stay is the title of several stays; give its id instead", value: title)
    }
    return match
  }

  private func readTitles() throws -> [String: Listing.ID?] {
    var titles: [String: Listing.ID?] = [:]
    try catalog.scanSummaries { stay in
      let key = FoldedText.key(stay.title)
      if titles.updateValue(stay.id, forKey: key) != nil { titles.updateValue(nil, forKey: key) }
    }
    return titles
  }

  private mutating func find(_ source: String) throws -> Listing.ID? {
    if ids == nil { ids = try catalog.stayIDs() }
    let given = ListingIdentity.id(forSource: source.trimmed)
    let id = catalog.aliases[given] ?? given
    return ids?.contains(id) == true ? id : nil
  }
}
