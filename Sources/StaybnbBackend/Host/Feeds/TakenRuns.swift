import StaybnbCore

/// The nights that an iCalendar file says are taken.
package struct TakenRuns: Sendable {
  /// The largest calendar that is downloaded or read.
  package static let mostBytes = 5 << 20
  package static let tooLarge = "it is over the limit of \(mostBytes >> 20) MB"

  /// How many events were understood, without those that are cancelled.
  package var events = 0
  /// One run for each date that blocks, in order. Repeats that are over are left out.
  package var runs: [StayDates] = []
  package var judgements: [FeedJudgement] = []
  /// A line for each event that could not be understood, and so has no run.
  package var unreadable: [String] = []
  /// The same for events that are surely over.
  package var unreadablePast: [String] = []

  package init() {}
}
