/// Fetches what other sites publish.
package protocol Downloading: Sendable {
  /// The whole body of a successful reply. Throws a ``FeedError``.
  func download(_ address: FeedAddress) throws -> [UInt8]
}

/// Reads iCalendar. Each function throws a ``FeedError`` where the text is not a whole calendar,
/// or has more repeats than can be followed.
package protocol CalendarParsing: Sendable {
  func takenRuns(in bytes: [UInt8], reading: FeedReading) throws -> TakenRuns
  func takenRuns(inFile path: String, reading: FeedReading) throws -> TakenRuns
}

/// Computes cryptographic hashes.
package protocol Hashing: Sendable {
  func sha256(_ bytes: [UInt8]) -> [UInt8]
}
