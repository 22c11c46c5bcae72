import StaybnbCore

/// The bars of a catalogue's price histogram: a round step that covers all but the dearest stays.
struct PriceScale: Sendable {
  private let step: Int64
  private let bars: Int

  init(_ entries: [CatalogEntry]) {
    let sample = stride(from: 0, to: entries.count, by: entries.count / 2000 + 1)
    let prices = sample.map { entries[$0].price.units }.sorted()
    let top = prices.isEmpty ? 0 : prices[prices.count * 98 / 100]
    var power = Amount.unitsPerMajor
    while power * 5 < top / 60 { power *= 10 }
    step = [1, 2, 5].lazy.map { $0 * power }.first { $0 >= top / 60 } ?? power
    bars = Int(top / step) + 2
  }

  func histogram(of prices: some Sequence<Amount>) -> PriceHistogram {
    var counts = [Int](repeating: 0, count: bars)
    for price in prices { counts[Int(min(price.units / step, Int64(bars - 1)))] += 1 }
    return PriceHistogram(step: Amount(units: step), counts: counts)
  }
}
