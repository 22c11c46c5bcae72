import Foundation
import StaybnbCore

/// What decides which nights a calendar's events come to.
package struct FeedReading: Sendable {
  /// The site's time zone.
  package let zone: TimeZone
  /// Whether the host set that zone. The machine's own says little about where the stays are.
  package let isZoneChosen: Bool
  package let today: Day
  package let options: Set<Feed.Option>

  package init(zone: TimeZone, isZoneChosen: Bool, today: Day, options: Set<Feed.Option>) {
    self.zone = zone
    self.isZoneChosen = isZoneChosen
    self.today = today
    self.options = options
  }
}
