import Foundation

/// What holds for a catalogue as a whole.
package struct CatalogSettings: Hashable, Sendable {
  /// The site's name.
  package var name = "Staybnb"
  /// How guests reach the operator, in the operator's words.
  package var contact: String?
  /// The zone that decides what today is; nil for the machine's.
  package var timeZone: TimeZone?
  package var pricing = Pricing.standard
  /// Whether the stays are the fictional sample, which the first real import removes.
  package var isSample = false

  package init() {}

  /// The day that it is at `instant`.
  package func today(at instant: Date = Date()) -> Day {
    Day(instant, in: timeZone ?? .current)
  }
}
