import Foundation
import Observation
import StaybnbCore

/// The filter sheet: a draft that counts its stays as it changes, and takes effect when applied.
@MainActor
@Observable
package final class FilterModel: Identifiable {
  package struct Bar: Hashable, Sendable, Identifiable {
    package let id: Int
    /// From 0 to 1.
    package let height: Double
    package let isInRange: Bool
  }

  @ObservationIgnored @Observed package private(set) var draft: StayFilter
  /// How many stays the draft finds; nil until that is known.
  @ObservationIgnored @Observed package private(set) var count: Int?
  /// Why there is no count. The draft can still be applied.
  @ObservationIgnored @Observed package private(set) var failure: String?
  package let amenities: [Amenity]
  private var histogram: PriceHistogram?

  let counting = LatestRequest()
  let charting = LatestRequest()
  private let source: CatalogSource
  private let scope: SearchQuery.Scope
  private let onApply: (StayFilter) -> Void

  init(query: SearchQuery, source: CatalogSource, onApply: @escaping (StayFilter) -> Void) {
    draft = query.filter
    scope = query.scope
    amenities = query.filter.amenities.union(source.overview.amenities).sorted()
    self.source = source
    self.onApply = onApply
    recount()
    chart()
  }

  // MARK: Price

  package var bars: [Bar] {
    let counts = histogram?.counts ?? []
    let tallest = Double(max(1, counts.max() ?? 1))
    let (low, high) = (lowStop, highStop)
    return counts.enumerated().map {
      Bar(id: $0, height: Double($1) / tallest, isInRange: Double($0) >= low && Double($0) < high)
    }
  }

  /// The sliders' range, in steps of 1: the edges of the bars. It is never a single point.
  package var stops: ClosedRange<Double> { 0...Double(max(1, histogram?.counts.count ?? 1)) }

  /// The lowest price's slider. The first stop means no limit.
  package var lowStop: Double {
    get { stop(of: draft.minPrice) ?? 0 }
    set { if histogram != nil { change { $0.minPrice = price(at: min(newValue, highStop - 1)) } } }
  }

  /// The highest price's slider. The last stop means no limit.
  package var highStop: Double {
    get { stop(of: draft.maxPrice) ?? stops.upperBound }
    set { if histogram != nil { change { $0.maxPrice = price(at: max(newValue, lowStop + 1)) } } }
  }

  package var lowText: String { source.overview.pricing.currency.format(draft.minPrice ?? 0) }
  package var highText: String {
    draft.maxPrice.map(source.overview.pricing.currency.format) ?? "Any"
  }

  private func stop(of price: Amount?) -> Double? {
    guard let price, let step = histogram?.step, step > 0 else { return nil }
    return stops.nearest(to: Double(price.units / step.units))
  }

  private func price(at stop: Double) -> Amount? {
    guard let step = histogram?.step, stop.rounded() > 0, stop.rounded() < stops.upperBound else {
      return nil
    }
    let (units, overflow) = step.units.multipliedReportingOverflow(by: Int64(stop.rounded()))
    return overflow ? nil : Amount(units: units)
  }

  // MARK: Dates, guests and amenities

  func setDates(_ dates: StayDates?) { change { $0.dates = dates } }

  /// The party's size, where 0 is any.
  package var guests: Int {
    get { draft.guests ?? 0 }
    set { change { $0.guests = newValue > 0 ? guestRange.nearest(to: newValue) : nil } }
  }

  package var guestRange: ClosedRange<Int> { 0...max(1, source.overview.mostGuests) }
  package var guestsText: String { draft.guests.map { Wording.count($0, "guest") } ?? "Any" }

  package func isOn(_ amenity: Amenity) -> Bool { draft.amenities.contains(amenity) }

  package func toggle(_ amenity: Amenity) {
    change { $0.amenities.formSymmetricDifference([amenity]) }
  }

  // MARK: Buttons

  package var canClear: Bool { draft.sheetConditionCount > 0 }

  /// Clears what this sheet sets; the search text, dates and category remain.
  package func clear() {
    change { ($0.minPrice, $0.maxPrice, $0.guests, $0.amenities) = (nil, nil, nil, []) }
  }

  /// "Show 412 stays".
  package var applyTitle: String {
    guard let count else { return "Show stays" }
    return count == 0 ? GuestText.noMatches : GuestText.show(stays: Wording.count(count, "stay"))
  }

  /// Searches with the draft, and closes the sheet.
  package func apply() { onApply(draft) }

  private func change(_ edit: (inout StayFilter) -> Void) {
    let old = draft
    var new = old
    edit(&new)
    guard new != old else { return }
    draft = new
    recount()
    (new.minPrice, new.maxPrice) = (old.minPrice, old.maxPrice)
    if new != old { chart() }
  }

  private func recount() {
    counting.run { [service = source.service, query = SearchQuery(filter: draft, scope: scope)] in
      try await service.search(query, limit: 0, cursor: nil).total
    } then: { [weak self] result in
      guard let self else { return }
      switch result {
      case .success(let total): (count, failure) = (total, nil)
      case .failure(let error): (count, failure) = (nil, error.message)
      }
    }
  }

  private func chart() {
    charting.run { [service = source.service, draft] in
      try await service.prices(matching: draft)
    } then: { [weak self] result in
      switch result {
      case .success(let histogram): self?.histogram = histogram
      case .failure(let error): self?.failure = error.message
      }
    }
  }
}

extension StayFilter {
  /// How many of the filter sheet's conditions are set. The price range is one.
  var sheetConditionCount: Int {
    amenities.count + (minPrice ?? maxPrice == nil ? 0 : 1) + (guests == nil ? 0 : 1)
  }
}
