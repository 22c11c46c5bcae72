import Foundation

/// What holds for a catalogue as a whole. A host changes it through ``applying(_:)``, which checks.
package struct CatalogSettings: Hashable, Sendable {
  /// The site's name.
  package internal(set) var name = "Staybnb"
  /// How guests reach the host, in the host's words.
  package internal(set) var contact: String?
  /// The zone that decides what today is; nil for the machine's.
  package internal(set) var timeZone: TimeZone?
  package var pricing = Pricing.standard
  package internal(set) var calendarRules = CalendarRules()
  package var bookings = BookingSettings()
  package var appearance = Appearance()
  /// Whether the stays are the fictional sample, which the first real import removes.
  package var isSample = false

  package init() {}

  /// Makes the settings that a database holds, which were checked before they were stored.
  package init(
    storedName name: String, contact: String?, timeZone: TimeZone?, pricing: Pricing,
    calendarRules: CalendarRules, isSample: Bool
  ) {
    self.name = name
    self.contact = contact
    self.timeZone = timeZone
    self.pricing = pricing
    self.calendarRules = calendarRules
    self.isSample = isSample
  }

  /// The chosen time zone, or else the machine's.
  package var effectiveTimeZone: TimeZone { timeZone ?? .current }

  /// The day that it is at `instant`.
  package func today(at instant: Date) -> Day { Day(instant, in: effectiveTimeZone) }
}
