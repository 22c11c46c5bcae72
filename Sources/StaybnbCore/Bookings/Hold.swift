/// A run of nights that cannot be booked, and why.
package struct Hold: Hashable, Sendable {
  package enum Cause: Hashable, Sendable {
    case booking(reference: String)
    case block(BlockSource)

    /// In words for the host.
    package var text: String {
      switch self {
      case .booking(let reference): "booking \(reference)"
      case .block(.manual): "your block"
      case .block(.catalog): "the catalogue's calendar"
      case .block(.feed(let name)): "feed \(name)"
      }
    }
  }

  package let dates: StayDates
  package let cause: Cause

  package init(dates: StayDates, cause: Cause) {
    self.dates = dates
    self.cause = cause
  }
}

/// Who blocked some nights. Each source's blocks are replaced without touching the others'.
package enum BlockSource: Hashable, Sendable {
  /// The host.
  case manual
  /// A calendar table that was imported with the catalogue.
  case catalog
  /// An iCalendar feed or file, by its name.
  case feed(String)
}
