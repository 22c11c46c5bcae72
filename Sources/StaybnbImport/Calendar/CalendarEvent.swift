import Foundation
import StaybnbCore

/// The properties of one `VEVENT`, and the nights that they come to.
struct CalendarEvent {
  private static let secondsInDay = 86_400
  private static let universalZones = ["TZID=UTC", "TZID=ETC/UTC", "TZID=GMT", "TZID=ETC/GMT"]

  /// The line of its `BEGIN`.
  let line: Int
  var properties: [ContentLine] = []

  /// The nights from the day on which it starts up to the day on which it ends, and at least one;
  /// nil where it is cancelled. A time in UTC falls on the day that it is then in `zone`.
  func nights(in zone: TimeZone) throws(ReadError) -> StayDates? {
    if properties.contains(where: { $0.name == "STATUS" && $0.value == "CANCELLED" }) { return nil }
    if let rule = properties.first(where: { ["RRULE", "RDATE"].contains($0.name) }) {
      throw problem("repeats (\(rule.name)), which Staybnb cannot follow")
    }
    guard let start = try clock("DTSTART", in: zone) else { throw problem("has no DTSTART") }
    var end = start
    if let stated = try clock("DTEND", in: zone) {
      end = stated
    } else if let duration = try property("DURATION") {
      guard let seconds = Self.seconds(of: duration.value) else {
        throw problem("has a DURATION that cannot be read")
      }
      end += seconds
    }
    let (first, last) = (Self.day(of: start), Self.day(of: end))
    guard last >= first else { throw problem("ends (\(last)) before it starts (\(first))") }
    guard let nights = StayDates(from: first, nights: max(1, first.days(until: last))) else {
      throw problem("starts on the last day of the calendar")
    }
    return nights
  }

  private func problem(_ predicate: String) -> ReadError {
    ReadError("an event \(predicate)", line: line)
  }

  private func property(_ name: String) throws(ReadError) -> ContentLine? {
    let found = properties.filter { $0.name == name }
    guard Set(found.map(\.value)).count <= 1 else { throw problem("has more than one \(name)") }
    return found.first
  }

  /// What a local clock shows, as seconds since 1970. A time with a `TZID` is local already.
  private func clock(_ name: String, in zone: TimeZone) throws(ReadError) -> Int? {
    guard let property = try property(name) else { return nil }
    let unreadable = problem("has a \(name) that is not a real date")
    let text = Array(property.value.utf8)
    func number(_ range: Range<Int>) throws(ReadError) -> Int {
      guard range.upperBound <= text.count, text[range].allSatisfy(\.isDigit),
        let number = Int(String(utf8: text[range]))
      else { throw unreadable }
      return number
    }
    guard let day = try Day(year: number(0..<4), month: number(4..<6), day: number(6..<8)) else {
      throw unreadable
    }
    let midnight = day.number * Self.secondsInDay
    if text.count == 8 { return midnight }

    let (hour, minute, second) = try (number(9..<11), number(11..<13), number(13..<15))
    let ending = String(utf8: text[15...])
    guard text[8] == UInt8(ascii: "T"), ["", "Z"].contains(ending), hour < 24, minute < 60,
      second <= 60
    else { throw unreadable }
    let seconds = midnight + hour * 3600 + minute * 60 + min(second, 59)
    guard ending == "Z" || property.parameters.contains(where: Self.universalZones.contains) else {
      return seconds
    }
    return seconds + zone.secondsFromGMT(for: Date(timeIntervalSince1970: Double(seconds)))
  }

  private static func day(of clock: Int) -> Day {
    Day(Date(timeIntervalSince1970: Double(clock)), in: .gmt)
  }

  /// Reads `P2W`, `P3D` or `P2DT20H30M`.
  private static func seconds(of duration: String) -> Int? {
    var rest = duration.drop { $0 == "+" }
    guard rest.popFirst() == "P", !rest.isEmpty else { return nil }
    var units: [Character: Int] = ["W": 7 * secondsInDay, "D": secondsInDay]
    var total = 0
    while !rest.isEmpty {
      if rest.first == "T" {
        rest.removeFirst()
        units = ["H": 3600, "M": 60, "S": 1]
      }
      let digits = rest.prefix { $0.isNumber }
      rest.removeFirst(digits.count)
      guard let count = Int32(digits), let letter = rest.popFirst(),
        let unit = units.removeValue(forKey: letter), total < Int32.max
      else { return nil }
      total += Int(count) * unit
    }
    return total
  }
}
