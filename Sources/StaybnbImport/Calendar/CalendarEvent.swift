import StaybnbCore

/// What one `VEVENT` says of itself, apart from its dates. Reading this much never fails.
struct CalendarEvent {
  /// What Airbnb calls nights that are closed and not booked. Booking.com's `CLOSED - Not
  /// available` is left out on purpose: it stands for bookings too.
  private static let closedSummaries = ["AIRBNB (NOT AVAILABLE)", "NOT AVAILABLE"]
  private static let arrivalWords = ["CHECK-IN", "CHECK IN", "CHECKIN", "ARRIV"]

  let component: CalendarComponent
  let uid: String?
  /// A later version of an event has a higher one.
  let sequence: Int
  /// The line that names which date of a repeating event this one stands in for.
  let recurrenceID: ContentLine?
  let isCancelled: Bool
  /// Whether it leaves its owner's time free, as a reminder does.
  let isFree: Bool
  let isNotAvailable: Bool
  private let summary: String

  init(_ component: CalendarComponent) {
    self.component = component
    summary = component.first("SUMMARY")?.value ?? ""
    uid = component.first("UID").flatMap { $0.text.isEmpty ? nil : $0.text }
    sequence = component.first("SEQUENCE").flatMap { Int($0.text) } ?? 0
    recurrenceID = component.first("RECURRENCE-ID")
    isCancelled = component.all("STATUS").contains { $0.value == "CANCELLED" }
    isFree = component.first("TRANSP")?.value == "TRANSPARENT"
    isNotAvailable = Self.closedSummaries.contains(summary)
  }

  var line: Int { component.line }

  var repeats: Bool { component.first("RRULE") != nil || component.first("RDATE") != nil }

  /// Whether it changes the later dates of a repeating event too.
  var changesLaterDates: Bool { recurrenceID?.parameter("RANGE")?.uppercased() == "THISANDFUTURE" }

  var speaksOfArrival: Bool { Self.arrivalWords.contains { summary.contains($0) } }

  /// Why it cannot be understood, to complete "an event …".
  func problem(_ predicate: String) -> ReadError { ReadError("an event \(predicate)", line: line) }
}
