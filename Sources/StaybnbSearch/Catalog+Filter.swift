import MapClustering
import StaybnbCore

extension Catalog {
  /// The conditions of a filter that the index's values and tags cannot express.
  struct Conditions: Hashable {
    /// Nights that must be bookable, as of a revision of the calendars.
    struct Dates: Hashable {
      let nights: StayDates
      let rules: CalendarRules
      let calendarRevision: Int64
    }

    /// A range of cards' totals. Only the stays that pass `others` are priced.
    struct Totals: Hashable {
      let range: ClosedRange<Int64>
      let party: Party
      let pricing: Pricing
      let others: ClusterFilter
    }

    var terms: [SearchTerm] = []
    var rareCategory: Int?
    var largeParty = 0
    var pets = 0
    var bedrooms = 0
    var dates: Dates?
    var totals: Totals?
  }

  /// The filter in the cluster index's terms.
  func clusterFilter(for filter: StayFilter, in context: SearchContext) -> ClusterFilter {
    let category = filter.category.flatMap { categoryTable[$0] }
    let isUnknownCategory = filter.category != nil && category == nil
    let isOpen = filter.dates.map(context.open.includes) ?? true
    guard let prices = Self.range(filter.minPrice, filter.maxPrice),
      let totals = Self.range(filter.minTotal, filter.maxTotal), !isUnknownCategory, isOpen
    else { return ClusterFilter(subset: PositionSet(capacity: count)) }

    let guests = filter.children > 0 ? filter.party.guests : filter.guests ?? 0
    let amenities = Tags.amenities(filter.amenities.reduce(0) { $0 | $1.bit })
    var result = ClusterFilter(
      values: prices == Self.anyAmount ? nil : prices,
      requiredTags: amenities | Tags.guests(guests) | (category?.tag ?? 0))
    let conditions = Conditions(
      terms: SearchTerm.terms(in: filter.text),
      rareCategory: category?.tag == 0 ? category?.rank : nil,
      largeParty: guests > Tags.mostGuests ? guests : 0, pets: filter.pets,
      bedrooms: filter.bedrooms ?? 0,
      dates: filter.dates.map {
        .init(nights: $0, rules: context.rules, calendarRevision: calendarRevision)
      },
      totals: totals == Self.anyAmount
        ? nil : .init(range: totals, party: filter.party, pricing: context.pricing, others: result))
    if conditions != Conditions() { result.subset = subset(for: conditions) }
    return result
  }

  /// Leaves the stays that can be booked on the dates, which must be open.
  func keepBookable(_ stays: inout PositionSet, on dates: StayDates, rules: CalendarRules) {
    taken.withLock { $0 }.removeStays(takenOn: rules.withGaps(dates), from: &stays)
    tripRules.keepStays(taking: dates, in: &stays)
  }

  private static let anyAmount: ClosedRange<Int64> = 0...Int64.max

  /// Nil where the bounds leave no amount.
  static func range(_ lowest: Amount?, _ highest: Amount?) -> ClosedRange<Int64>? {
    let (lowest, highest) = (lowest?.units ?? 0, highest?.units ?? .max)
    return lowest <= highest ? lowest...highest : nil
  }

  /// Each step starts from the cached set of the one before: the scan, then dates, then totals.
  private func subset(for conditions: Conditions) -> PositionSet {
    if let known = subsets.withLock({ $0[conditions] }) { return known }
    var (earlier, stays) = (conditions, PositionSet(capacity: 0))
    if let totals = conditions.totals {
      earlier.totals = nil
      var filter = totals.others
      filter.subset = subset(for: earlier)
      stays = index.positions(matching: filter)
      let cards = CardTotals(
        of: self, dates: conditions.dates?.nights, party: totals.party, pricing: totals.pricing)
      stays.keep { cards.isWithin(totals.range, at: $0) }
    } else if let dates = conditions.dates {
      earlier.dates = nil
      stays = subset(for: earlier)
      keepBookable(&stays, on: dates.nights, rules: dates.rules)
    } else {
      stays = scan(for: conditions)
    }
    subsets.withLock {
      if $0.count >= 64 { $0.removeAll() }
      $0[conditions] = stays
    }
    return stays
  }

  private func scan(for conditions: Conditions) -> PositionSet {
    var stays = index.positions()
    for term in conditions.terms where !stays.isEmpty {
      roster.text.keepStays(with: term, in: &stays)
    }
    guard conditions != Conditions(terms: conditions.terms) else { return stays }
    let (entries, categories, category) = (entries, categoryTable, conditions.rareCategory)
    let (guests, pets, bedrooms) = (conditions.largeParty, conditions.pets, conditions.bedrooms)
    stays.keep { position in
      let entry = entries[position]
      let fitsCategory = category == nil || categories.code(of: entry)?.rank == category
      let fitsParty = entry.guests >= guests && entry.pets >= pets
      return fitsCategory && fitsParty && entry.bedrooms >= bedrooms
    }
    return stays
  }
}
