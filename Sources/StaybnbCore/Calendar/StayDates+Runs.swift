extension StayDates {
  /// How many different nights the runs have.
  package static func nights(in runs: [StayDates]) -> Int {
    merged(runs).reduce(0) { $0 + $1.nights }
  }

  /// The nights that both have, if any.
  package func shared(with other: StayDates) -> StayDates? {
    try? StayDates(checkIn: max(checkIn, other.checkIn), checkOut: min(checkOut, other.checkOut))
  }

  /// What is left before and after `other`.
  package func without(_ other: StayDates) -> [StayDates] {
    [(checkIn, min(checkOut, other.checkIn)), (max(checkIn, other.checkOut), checkOut)]
      .compactMap { try? StayDates(checkIn: $0, checkOut: $1) }
  }
}
