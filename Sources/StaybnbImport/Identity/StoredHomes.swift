import StaybnbBackend
import StaybnbCore

/// The stays of the catalogue that a file's waiting rows may be.
struct StoredHomes {
  private var homes: [Listing.ID: Home] = [:]
  private var namesakes = Groups<Home, Listing.ID>()
  /// Stays that no row has the very coordinates of, by what those may have been rounded to.
  private var rounded = Groups<Home, Listing.ID>()

  init() {}

  /// Reads every stay. O(stays).
  init(in catalog: CatalogImport, for waiting: WaitingRows) throws {
    let titles = waiting.titles
    try catalog.scanSummaries { stay in
      let home = Home(stay)
      homes[stay.id] = home
      if waiting.has(home) {
        namesakes.add(stay.id, for: home)
      } else if titles.contains(home.title) {
        for rough in home.roundings(of: stay) where waiting.has(rough) {
          rounded.add(stay.id, for: rough)
        }
      }
    }
  }

  /// Nil where there is no such stay.
  subscript(id: Listing.ID) -> Home? { homes[id] }

  /// The stays with this title and these coordinates.
  func stays(at home: Home) -> [Listing.ID] {
    namesakes.has(home) ? namesakes[home] : rounded[home]
  }
}
