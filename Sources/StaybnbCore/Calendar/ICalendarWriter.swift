import Foundation

/// Builds one calendar, line by line, with text escaped and long lines folded.
struct ICalendarWriter {
  /// What ends the UID of every event that Staybnb writes.
  private static let uidSuffix = "@staybnb"
  private static let lineBytes = 75

  private var output: [UInt8] = []

  init() {
    line("BEGIN:VCALENDAR")
    line("VERSION:2.0")
    line("PRODID:-//Staybnb//Staybnb//EN")
    line("CALSCALE:GREGORIAN")
  }

  /// An all-day event that stops short of `end`. `details` adds its other properties.
  mutating func event(
    uid: String, from start: Day, until end: Day, stamp: Date, details: (inout Self) -> Void
  ) {
    line("BEGIN:VEVENT")
    text("UID", uid + Self.uidSuffix)
    line("DTSTAMP:" + Self.digits(of: stamp))
    line("DTSTART;VALUE=DATE:" + ICalendar.digits(of: start))
    line("DTEND;VALUE=DATE:" + ICalendar.digits(of: end))
    details(&self)
    line("END:VEVENT")
  }

  /// A property whose value is text. Control characters, which it cannot hold, become spaces.
  mutating func text(_ name: String, _ value: String) {
    var escaped = ""
    for scalar in value.replacingOccurrences(of: "\r\n", with: "\n").unicodeScalars {
      switch scalar {
      case "\\", ";", ",": escaped += "\\\(scalar)"
      case "\n", "\r": escaped += "\\n"
      default: escaped.unicodeScalars.append(String(scalar).isPlainLine ? scalar : " ")
      }
    }
    line("\(name):\(escaped)")
  }

  /// Folds between characters, never inside one.
  private mutating func line(_ content: String) {
    var length = 0
    for scalar in content.unicodeScalars {
      if length + scalar.utf8.count > Self.lineBytes {
        output += "\r\n ".utf8
        length = 1
      }
      output += scalar.utf8
      length += scalar.utf8.count
    }
    output += "\r\n".utf8
  }

  func finished() -> [UInt8] { output + "END:VCALENDAR\r\n".utf8 }

  private static func digits(of instant: Date) -> String {
    ISO8601DateFormatter().string(from: instant).filter { !"-:".contains($0) }
  }
}
