import StaybnbCore

/// The nights that an iCalendar file says are taken.
package struct TakenRuns: Sendable {
  /// The largest calendar that is downloaded or read.
  package static let mostBytes = 5 << 20
  package static let tooLarge = "it is over the limit of \(mostBytes >> 20) MB"

  /// One run for each event, in the file's order.
  package var runs: [StayDates] = []
  /// A line for each event that could not be understood, and so has no run.
  package var unreadable: [String] = []

  package init() {}
}
