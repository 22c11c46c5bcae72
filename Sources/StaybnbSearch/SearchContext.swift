import StaybnbCore

/// The settings that a search depends on. They are no part of a ``Catalog``, so that a change to
/// them rebuilds nothing.
package struct SearchContext: Sendable {
  let pricing: Pricing
  let rules: CalendarRules
  let open: OpenNights

  package init(_ settings: CatalogSettings, today: Day) {
    pricing = settings.pricing
    rules = settings.calendarRules
    open = rules.openNights(today: today)
  }
}
