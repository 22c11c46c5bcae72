import Foundation

/// Finds the zone that a `TZID` names, once for each name.
final class CalendarZones {
  private static let universalNames: Set = [
    "UTC", "GMT", "Z", "ETC/UTC", "ETC/GMT", "COORDINATED UNIVERSAL TIME",
  ]

  private let definitions: [String: [CalendarComponent]]
  private let budget: RepeatBudget
  private var found: [String: EventZone] = [:]

  init(definitions: [String: [CalendarComponent]], budget: RepeatBudget) {
    self.definitions = definitions
    self.budget = budget
  }

  /// Reads a date or a time that is the value of `line`, or a part of it. Nil unless it is real.
  /// Throws what the budget throws.
  func time(_ text: String, of line: ContentLine) throws -> EventTime? {
    guard let time = Libical.time(text) else { return nil }
    guard case .floating = time.zone, let name = line.zoneName else { return time }
    let zone = try found[name] ?? zone(named: name)
    found[name] = zone
    return EventTime(clock: time.clock, zone: zone)
  }

  /// A known name comes before the calendar's own definition, which often covers only a few years.
  private func zone(named name: String) throws -> EventZone {
    if let known = Self.known(name) { return known }
    if let parts = definitions[name], let defined = try DefinedZone(parts, budget: budget) {
      return .named(defined)
    }
    // Some programs put their own name first, as in `/mozilla.org/20070129_1/Europe/Paris`.
    let path = name.split(separator: "/")
    let endings = [3, 2, 1].filter { $0 < path.count }.map { path.suffix($0) }
    return endings.lazy.compactMap { Self.known($0.joined(separator: "/")) }.first ?? .unknown
  }

  private static func known(_ name: String) -> EventZone? {
    if universalNames.contains(name.uppercased()) { return .utc }
    let identifier = WindowsZones.identifier(for: name) ?? name
    // The system may look for a file of that name, so it must not lead out of the zones' folder.
    guard identifier.utf8.count <= 64, identifier.utf8.first?.isLetter == true,
      identifier.utf8.allSatisfy({ $0.isLetter || $0.isDigit || "/_+-".utf8.contains($0) })
    else { return nil }
    return TimeZone(identifier: identifier).map(EventZone.named)
  }
}
