import MapClustering
import StaybnbCore

extension Catalog {
  /// The conditions of a filter that the index's values and tags cannot express.
  struct ScannedConditions: Hashable {
    var terms: [SearchTerm] = []
    var rareCategory: UInt32?
    var largeParty: Int?
    var nights: Int?
    /// The nights that must be free, as of a revision of the calendars.
    var dates: StayDates?
    var calendarRevision: Int64?
  }

  /// The filter in the cluster index's terms.
  func clusterFilter(for filter: StayFilter) -> ClusterFilter {
    let (lowest, highest) = (filter.minPrice?.units ?? 0, filter.maxPrice?.units ?? .max)
    let category = filter.category.flatMap { categoryTable[$0] }
    let isUnknownCategory = filter.category != nil && category == nil
    guard lowest <= highest, !isUnknownCategory else {
      return ClusterFilter(subset: PositionSet(capacity: count))
    }
    let guests = filter.guests ?? 0
    let scanned = ScannedConditions(
      terms: SearchTerm.terms(in: filter.text),
      rareCategory: category?.tag == 0 ? category?.offset : nil,
      largeParty: guests > Tags.mostGuests ? guests : nil, nights: filter.dates?.nights,
      dates: filter.dates,
      calendarRevision: filter.dates.map { _ in calendarRevision })
    let amenities = Tags.amenities(filter.amenities.reduce(0) { $0 | $1.bit })
    return ClusterFilter(
      values: filter.minPrice == nil && filter.maxPrice == nil ? nil : lowest...highest,
      requiredTags: amenities | Tags.guests(guests) | (category?.tag ?? 0),
      subset: scanned == ScannedConditions() ? nil : subset(for: scanned))
  }

  private func subset(for conditions: ScannedConditions) -> PositionSet {
    if let known = subsets.withLock({ $0[conditions] }) { return known }
    let subset =
      conditions.dates.map { freeStays(on: $0, for: conditions) } ?? scan(for: conditions)
    subsets.withLock {
      if $0.count >= 64 { $0.removeAll() }
      $0[conditions] = subset
    }
    return subset
  }

  private func freeStays(on dates: StayDates, for conditions: ScannedConditions) -> PositionSet {
    var undated = conditions
    (undated.dates, undated.calendarRevision) = (nil, nil)
    var stays = subset(for: undated)
    taken.withLock { $0.removeStays(takenOn: dates, from: &stays) }
    return stays
  }

  private func scan(for conditions: ScannedConditions) -> PositionSet {
    let (entries, category, party) = (entries, conditions.rareCategory, conditions.largeParty ?? 0)
    var stays: PositionSet
    if category != nil || party > 0 || conditions.nights != nil {
      stays = PositionSet(capacity: entries.count) { [nights = conditions.nights] position in
        let entry = entries[position]
        let fitsCategory = category == nil || entry.category == category
        let fitsParty = entry.guests >= party
        let fitsNights = nights.map(entry.takes) ?? true
        return fitsCategory && fitsParty && fitsNights
      }
    } else {
      stays = index.positions()
    }
    for term in conditions.terms { stays.formIntersection(text.stays(with: term)) }
    return stays
  }
}
