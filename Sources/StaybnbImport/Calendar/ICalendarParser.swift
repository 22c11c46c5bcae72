import Foundation
import StaybnbBackend
import StaybnbCore

/// Reads the nights that an iCalendar file says are taken.
package struct ICalendarParser: CalendarParsing {
  package init() {}

  package func takenRuns(in bytes: [UInt8], zone: TimeZone) throws -> TakenRuns {
    try explainingErrors { try TakenRuns(MemorySource(bytes), zone: zone) }
  }

  package func takenRuns(inFile path: String, zone: TimeZone) throws -> TakenRuns {
    try explainingErrors { try TakenRuns(FileSource(path: path), zone: zone) }
  }

  private func explainingErrors(_ read: () throws -> TakenRuns) throws -> TakenRuns {
    do {
      return try read()
    } catch let error as ReadError {
      throw FeedError(error.causeWithLine)
    }
  }
}

extension ReadError {
  fileprivate var causeWithLine: String { (line.map { "line \($0): " } ?? "") + cause }
}

extension TakenRuns {
  fileprivate init(_ source: any ByteSource, zone: TimeZone) throws {
    self.init()
    var open: [String] = []
    var event: CalendarEvent?
    var hasBegun = false
    try ContentLine.scan(.text(of: source)) { line in
      let damaged = ReadError("the calendar is damaged or cut off", line: line.number)
      switch (line.name, line.value) {
      case ("BEGIN", "VCALENDAR") where open.isEmpty:
        (open, hasBegun) = ([line.value], true)
      case _ where !hasBegun:
        let isMarkup = line.name.hasPrefix("<")
        throw ReadError("it is \(isMarkup ? "a web page, " : "")not an iCalendar file")
      case ("BEGIN", let component):
        guard component == "VEVENT" ? open.count == 1 : !open.isEmpty else { throw damaged }
        open.append(component)
        if component == "VEVENT" { event = CalendarEvent(line: line.number) }
      case ("END", let component):
        guard open.popLast() == component else { throw damaged }
        if component == "VEVENT", let event { add(event, zone: zone) }
      case ("DTSTART", _) where open.count <= 1:
        throw damaged
      case ("FREEBUSY", _):
        unreadable.append("line \(line.number): Staybnb reads events, not FREEBUSY times")
      default:
        if open.last == "VEVENT" { event?.properties.append(line) }
      }
    }
    guard hasBegun else { throw ReadError("it is empty") }
    guard open.isEmpty else { throw ReadError("the calendar is cut off before its end") }
  }

  private mutating func add(_ event: CalendarEvent, zone: TimeZone) {
    do {
      if let nights = try event.nights(in: zone) { runs.append(nights) }
    } catch {
      unreadable.append(error.causeWithLine)
    }
  }
}

private final class MemorySource: ByteSource {
  private var bytes: [UInt8]

  init(_ bytes: [UInt8]) {
    self.bytes = bytes
  }

  func nextChunk() -> [UInt8] {
    defer { bytes = [] }
    return bytes
  }
}
