/// The rules of blocking. Each function runs inside the editor's one transaction.
extension CalendarEditor {
  /// Adds nights to those that the operator has blocked.
  package func block(_ dates: StayDates, of stay: Listing.ID) throws {
    try setBlocks(blocks(of: stay, from: .manual) + [dates], of: stay, from: .manual)
  }

  /// Takes nights out of the blocks of the operator and the catalogue, and says how many of them
  /// were so blocked. A feed's blocks remain, as its next refresh would bring them back.
  package func unblock(_ dates: StayDates, of stay: Listing.ID) throws -> Int {
    var lifted: [StayDates] = []
    for source in [BlockSource.manual, .catalog] {
      let runs = try blocks(of: stay, from: source)
      lifted += runs.compactMap(dates.shared)
      try setBlocks(runs.flatMap { $0.without(dates) }, of: stay, from: source)
    }
    return StayDates.nights(in: lifted)
  }
}

extension CalendarReader {
  package func blocks(of stay: Listing.ID, from source: BlockSource) throws -> [StayDates] {
    try holds(of: stay).filter { $0.cause == .block(source) }.map(\.dates)
  }

  /// The confirmed bookings, not yet over, that have a night in `runs`.
  package func bookings(of stay: Listing.ID, clashingWith runs: [StayDates]) throws -> [Booking] {
    let today = try settings().today()
    return try holds(of: stay).compactMap { hold in
      guard case .booking(let reference) = hold.cause, hold.dates.checkOut > today,
        runs.contains(where: hold.dates.overlaps)
      else { return nil }
      return try booking(.reference(reference))
    }
  }
}
