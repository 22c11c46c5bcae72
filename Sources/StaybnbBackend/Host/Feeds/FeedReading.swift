import Foundation
import StaybnbCore

/// What decides which nights a calendar's events come to.
package struct FeedReading: Sendable {
  /// The site's time zone.
  package let zone: TimeZone
  package let today: Day
  package let options: Set<Feed.Option>

  package init(zone: TimeZone, today: Day, options: Set<Feed.Option>) {
    self.zone = zone
    self.today = today
    self.options = options
  }
}
