/// Coming nights that both a confirmed booking and a feed have taken.
///
/// It is settled once the booking is cancelled, the feed frees the nights, or they are over.
package struct FeedClash: Hashable, Sendable {
  package let stay: Listing.ID
  /// The feed's name.
  package let feed: String
  /// The booking's reference.
  package let reference: String
  /// The nights that both have, from today on.
  package let nights: StayDates

  package init(stay: Listing.ID, feed: String, reference: String, nights: StayDates) {
    self.stay = stay
    self.feed = feed
    self.reference = reference
    self.nights = nights
  }
}
