import StaybnbCore

/// The bars of a catalogue's price histogram: a round step that covers all but the dearest stays.
struct PriceScale: Sendable {
  private let step: Int64
  private let bars: Int

  /// Looks at a sample of the prices, which are in ``Amount/units``.
  init(count: Int, priceAt: (Int) -> Int64) {
    let prices = stride(from: 0, to: count, by: count / 2000 + 1).map { max(0, priceAt($0)) }
      .sorted()
    let top = prices.isEmpty ? 0 : prices[prices.count * 98 / 100]
    var power = Amount.unitsPerMajor
    while power * 5 < top / 60 { power *= 10 }
    step = [1, 2, 5].lazy.map { $0 * power }.first { $0 >= top / 60 } ?? power
    bars = Int(top / step) + 2
  }

  func histogram(of prices: some Sequence<Int64>) -> PriceHistogram {
    var counts = [Int](repeating: 0, count: bars)
    for price in prices { counts[Int(min(max(0, price) / step, Int64(bars - 1)))] += 1 }
    return PriceHistogram(step: Amount(units: step), counts: counts)
  }
}
