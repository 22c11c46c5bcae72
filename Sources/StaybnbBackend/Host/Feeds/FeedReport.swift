import StaybnbCore

/// What came of reading one feed.
package struct FeedReport: Sendable {
  /// A booking that has a night which the feed has taken too. It still stands.
  package struct Clash: Sendable {
    package let booking: Booking
    /// Whether an event has the very same dates, as when the other site repeats our booking.
    package let mayBeEcho: Bool
  }

  /// How many events were understood, without those that are cancelled.
  package let events: Int
  /// How many nights it blocks from today on.
  package let nightsAhead: Int
  package let clashes: [Clash]
  package let judgements: [FeedJudgement]
  /// Why each event that was left out could not be understood. Their nights may be open.
  package let skipped: [String]
  /// The same for events that are over, which do no harm.
  package let skippedPast: [String]
}
