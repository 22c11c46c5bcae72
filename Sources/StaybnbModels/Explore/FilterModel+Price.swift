import Foundation
import StaybnbCore

/// The range of prices: a histogram over two sliders.
extension FilterModel {
  package struct Bar: Hashable, Sendable, Identifiable {
    package let id: Int
    /// From 0 to 1.
    package let height: Double
    package let isInRange: Bool
  }

  package var priceTitle: String { basis == .total ? "Total price" : "Price a night" }

  /// What the range goes by, in a sentence.
  package var priceNote: String {
    guard basis == .total else { return GuestText.rangeIsNightly }
    return draft.dates.map { GuestText.rangeIsTotal(nights: $0.nights) }
      ?? GuestText.rangeIsTotalOnCards
  }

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
    get { stop(of: range.low) ?? 0 }
    set { if histogram != nil { range.low = price(at: min(newValue, highStop - 1)) } }
  }

  /// The highest price's slider. The last stop means no limit.
  package var highStop: Double {
    get { stop(of: range.high) ?? stops.upperBound }
    set { if histogram != nil { range.high = price(at: max(newValue, lowStop + 1)) } }
  }

  package var lowText: String { source.overview.pricing.currency.format(range.low ?? 0) }
  package var highText: String {
    range.high.map(source.overview.pricing.currency.format) ?? "Any"
  }

  private var range: (low: Amount?, high: Amount?) {
    get { draft[range: basis] }
    set { change { [basis] in $0[range: basis] = newValue } }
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
}
