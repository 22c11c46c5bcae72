import StaybnbBackend

/// Reads the nights that an iCalendar file says are taken.
package struct ICalendarParser: CalendarParsing {
  /// The processor time that one calendar's repeats may take.
  var mostSeconds = RepeatBudget.mostSeconds

  package init() {}

  package func takenRuns(in bytes: [UInt8], reading: FeedReading) throws -> TakenRuns {
    try takenRuns(from: CalendarBytes(bytes), reading: reading)
  }

  package func takenRuns(inFile path: String, reading: FeedReading) throws -> TakenRuns {
    try takenRuns(from: FileSource(path: path), reading: reading)
  }

  private func takenRuns(
    from source: @autoclosure () throws -> any ByteSource, reading: FeedReading
  )
    throws -> TakenRuns
  {
    do {
      return try CalendarReader.takenRuns(
        in: CalendarFile(source()), reading: reading, budget: RepeatBudget(seconds: mostSeconds))
    } catch let error as ReadError {
      throw FeedError(error.causeWithLine)
    }
  }
}

extension ReadError {
  var causeWithLine: String { (line.map { "line \($0): " } ?? "") + cause }
}
