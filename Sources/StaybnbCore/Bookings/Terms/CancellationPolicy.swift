/// How much of what they have paid a guest gets back, by how early they cancel.
package struct CancellationPolicy: Hashable, Sendable, Codable, LosslessStringConvertible {
  package struct Step: Hashable, Sendable, Codable {
    /// The guest cancels at least this many days before arrival.
    package let days: Int
    package let percent: Int
  }

  package static let expectedText =
    "steps of DAYS:PERCENT, such as 30:100,7:50, in which a later step refunds no more"

  /// The earliest first. After the last, nothing is refunded.
  package let steps: [Step]

  /// Reads up to ten steps such as `30:100,7:50`, in any order.
  package init?(_ text: String) {
    var steps: [Step] = []
    for part in text.filter({ !$0.isWhitespace && $0 != "%" }).split(separator: ",") {
      let numbers = part.split(separator: ":", omittingEmptySubsequences: false).map { Int($0) }
      guard numbers.count == 2, let days = numbers[0], let percent = numbers[1], 0...730 ~= days,
        0...100 ~= percent
      else { return nil }
      steps.append(Step(days: days, percent: percent))
    }
    steps.sort { $0.days > $1.days }
    guard 1...10 ~= steps.count,
      zip(steps, steps.dropFirst()).allSatisfy({ $0.days > $1.days && $0.percent >= $1.percent })
    else { return nil }
    self.steps = steps
  }

  package var description: String {
    steps.map { "\($0.days):\($0.percent)" }.joined(separator: ",")
  }

  /// The share that is refunded for cancelling on `day`.
  package func percent(on day: Day, checkIn: Day) -> Int {
    steps.first { day.days(until: checkIn) >= $0.days }?.percent ?? 0
  }
}
