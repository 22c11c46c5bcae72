import MapClustering
import StaybnbCore

/// Which trips a stay takes, whatever is booked: its lengths of stay, and its seasons' rules.
struct TripRules: Hashable, Sendable {
  let nightRange: ClosedRange<Int>
  let seasons: Tariff

  init(of stay: StaySummary) {
    nightRange = stay.nightRange
    seasons = stay.tariff.arrivalRules
  }
}

/// Every stay's ``TripRules``. Most stays share theirs with many others, so a search works each out
/// once, and then reads four bytes for a stay.
struct TripRuleTable: Sendable {
  let distinct: Numbering<TripRules>
  private let numbers: [UInt32]

  init(_ distinct: Numbering<TripRules>, of entries: [CatalogEntry]) {
    self.distinct = distinct
    numbers = entries.map(\.rules)
  }

  func keepStays(taking dates: StayDates, in stays: inout PositionSet) {
    let (nights, arrival) = (dates.nights, ArrivalRule.Arrival(on: dates.checkIn))
    let (numbers, rules) = (numbers, distinct.values)
    var answers = [Bool?](repeating: nil, count: rules.count)
    answers.withUnsafeMutableBufferPointer { answers in
      stays.keep { position in
        let number = Int(numbers[position])
        if let known = answers[number] { return known }
        let answer = rules[number].seasons.bytes.withUnsafeBytes {
          ArrivalRule(for: arrival, tariff: $0, usual: rules[number].nightRange).allows(
            nights: nights)
        }
        answers[number] = answer
        return answer
      }
    }
  }
}
