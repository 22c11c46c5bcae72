import StaybnbBackend

/// The lines between one `BEGIN` and its `END`, without those of the components inside it.
struct CalendarComponent {
  /// The line of its `BEGIN`.
  let line: Int
  var properties: [ContentLine] = []

  func all(_ name: String) -> [ContentLine] { properties.filter { $0.name == name } }

  func first(_ name: String) -> ContentLine? { properties.first { $0.name == name } }
}

/// A whole iCalendar file, cut into the components that bear on nights.
///
/// libical's own parser is not used for this: it has no line numbers, and keeps only the first 500
/// dates of a list without reporting an error.
struct CalendarFile {
  private(set) var events: [CalendarComponent] = []
  /// The `STANDARD` and `DAYLIGHT` parts of each `VTIMEZONE`, by its `TZID`.
  private(set) var zones: [String: [CalendarComponent]] = [:]
  private(set) var freeBusyLines: [ContentLine] = []

  private var open: [(name: String, component: CalendarComponent)] = []
  private var zoneParts: [CalendarComponent] = []
  private var hasBegun = false

  /// Throws a ``ReadError`` unless the source is one or more whole calendars.
  init(_ source: any ByteSource) throws {
    try ContentLine.scan(Self.text(of: source)) { try take($0) }
    guard hasBegun else { throw ReadError("it is empty") }
    guard open.isEmpty else { throw ReadError("the calendar is cut off before its end") }
  }

  private mutating func take(_ line: ContentLine) throws {
    var damaged: ReadError { ReadError("the calendar is damaged or cut off", line: line.number) }
    switch line.name {
    case "BEGIN" where open.isEmpty && line.value == "VCALENDAR":
      open = [(line.value, CalendarComponent(line: line.number))]
      hasBegun = true
    case _ where !hasBegun:
      let isMarkup = line.name.hasPrefix("<")
      throw ReadError("it is \(isMarkup ? "a web page, " : "")not an iCalendar file")
    case "BEGIN":
      guard line.value == "VEVENT" ? open.count == 1 : !open.isEmpty else { throw damaged }
      open.append((line.value, CalendarComponent(line: line.number)))
    case "END":
      guard let (name, component) = open.popLast(), name == line.value else { throw damaged }
      close(component, named: name)
    case "DTSTART" where open.count <= 1:
      throw damaged
    case "FREEBUSY":
      freeBusyLines.append(line)
    default:
      if open.count > 1 { open[open.count - 1].component.properties.append(line) }
    }
  }

  private mutating func close(_ component: CalendarComponent, named name: String) {
    switch name {
    case "VEVENT":
      events.append(component)
    case "STANDARD", "DAYLIGHT":
      zoneParts.append(component)
    case "VTIMEZONE":
      // A backslash escapes a comma here, and not in the parameter that names the zone.
      if let id = component.first("TZID") { zones[id.text.filter { $0 != "\\" }] = zoneParts }
      zoneParts = []
    default:
      break
    }
  }

  /// The bytes, unpacked where they are gzipped. Only UTF-16 is converted: all that bears on
  /// nights is ASCII, so a guest's name in any other encoding does no harm.
  private static func text(of source: any ByteSource) throws -> ByteStream {
    let stream = try ByteStream.unpacked(source)
    let bytes = try stream.peek(TakenRuns.mostBytes + 1)
    guard bytes.count <= TakenRuns.mostBytes else { throw ReadError(TakenRuns.tooLarge) }
    if bytes.prefix(2).contains(where: { $0 == 0 || $0 == 0xFF }) {
      return try stream.text(encoding: nil)
    }
    let byteOrderMark = Array("\u{FEFF}".utf8)
    while try stream.starts(with: byteOrderMark) { stream.skip(byteOrderMark.count) }
    return stream
  }
}

/// A calendar that is in memory already.
final class CalendarBytes: ByteSource {
  private var bytes: [UInt8]

  init(_ bytes: [UInt8]) {
    self.bytes = bytes
  }

  func nextChunk() -> [UInt8] {
    defer { bytes = [] }
    return bytes
  }
}
