import StaybnbBackend
import StaybnbCore

/// Finds the stay that a row of reviews or nights refers to.
struct KnownStays {
  private let catalog: CatalogImport
  /// Read at the first such row, which comes after every file of listings.
  private var ids: Set<Listing.ID>?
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

  private mutating func find(_ source: String) throws -> Listing.ID? {
    if ids == nil { ids = try catalog.stayIDs() }
    let id = ListingIdentity.id(forSource: source.trimmed)
    return ids?.contains(id) == true ? id : nil
  }
}
