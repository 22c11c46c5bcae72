import StaybnbCore

/// What a search's range of prices goes by.
enum PriceBasis: CaseIterable, Sendable {
  case nightly, total

  /// The total where there are dates, if the service can search by it.
  init(dates: StayDates?, in catalog: CatalogOverview) {
    self = dates != nil && catalog.searchesByTotal ? .total : .nightly
  }

  /// A range that is set decides, so that one which an app's own code passed is seen too.
  init(of filter: StayFilter, in catalog: CatalogOverview) {
    let usual = Self(dates: filter.dates, in: catalog)
    self = [usual, usual.other].first(where: filter.hasRange) ?? usual
  }

  var other: Self { self == .total ? .nightly : .total }

  /// What the guest is told when a range of this basis is dropped.
  var droppedNotice: String {
    self == .total ? GuestText.totalRangeDropped : GuestText.nightlyRangeDropped
  }
}

extension StayFilter {
  subscript(range basis: PriceBasis) -> (low: Amount?, high: Amount?) {
    get { basis == .total ? (minTotal, maxTotal) : (minPrice, maxPrice) }
    set {
      switch basis {
      case .nightly: (minPrice, maxPrice) = newValue
      case .total: (minTotal, maxTotal) = newValue
      }
    }
  }

  func hasRange(_ basis: PriceBasis) -> Bool { self[range: basis] != (nil, nil) }

  mutating func clearRanges() {
    for basis in PriceBasis.allCases { self[range: basis] = (nil, nil) }
  }

  /// Where adding or clearing dates changes the basis, the old range goes, since no slider would
  /// show it. Returns what to tell the guest of that.
  @discardableResult
  mutating func setDates(_ new: StayDates?, in catalog: CatalogOverview) -> String? {
    let old = PriceBasis(dates: dates, in: catalog)
    dates = new
    guard PriceBasis(dates: new, in: catalog) != old, hasRange(old) else { return nil }
    self[range: old] = (nil, nil)
    return old.droppedNotice
  }
}

extension SearchQuery {
  /// The query to send: its orders by price follow the cards' totals, where the service can do so.
  func followingCards(in catalog: CatalogOverview) -> SearchQuery {
    var query = self
    query.sortsByTotal = catalog.searchesByTotal
    return query
  }
}
