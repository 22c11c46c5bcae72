import StaybnbCore

/// Finds the stay that a row of reviews or nights refers to.
struct KnownStays {
  private let editor: any CatalogEditor
  private var found = Set<Listing.ID>()
  /// Most files keep a stay's rows together.
  private var last: (source: String, stay: Listing.ID?) = ("", nil)

  init(editor: any CatalogEditor) {
    self.editor = editor
  }

  /// Takes the id that the stay had in its listings file. Throws a `RowProblem` where none had it.
  mutating func stay(knownAs source: String) throws -> Listing.ID {
    if source != last.source { last = (source, try find(source)) }
    guard let stay = last.stay else {
      throw RowProblem("no stay in the catalogue has this listing_id", value: source)
    }
    return stay
  }

  private mutating func find(_ source: String) throws -> Listing.ID? {
    let id = ListingIdentity.id(forSource: source.trimmed)
    guard try found.contains(id) || editor.listing(id) != nil else { return nil }
    found.insert(id)
    return id
  }
}
