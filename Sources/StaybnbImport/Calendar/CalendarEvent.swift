import StaybnbCore

/// What one `VEVENT` says of itself, apart from its dates. Reading this much never fails.
struct CalendarEvent {
  /// What Airbnb calls nights that are closed and not booked. Booking.com's `CLOSED - Not
  /// available` is left out on purpose: it stands for bookings too.
  private static let closedSummaries = ["AIRBNB (NOT AVAILABLE)", "NOT AVAILABLE"]
  private static let arrivalWords = [
    "CHECK-IN", "CHECK IN", "CHECKIN", "ARRIV", "CHEGADA", "ENTRADA", "LLEGADA", "ANREISE",
    "ANKUNFT", "AANKOMST", "INCHECK",
  ]
  /// How much of a title is searched for them.
  private static let titleLength = 200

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
  /// Whether its title says that a guest arrives.
  let speaksOfArrival: Bool

  init(_ component: CalendarComponent) {
    self.component = component
    let summary = component.first("SUMMARY")?.value ?? ""
    uid = component.first("UID").flatMap { $0.text.isEmpty ? nil : $0.text }
    sequence = component.first("SEQUENCE").flatMap { Int($0.text) } ?? 0
    recurrenceID = component.first("RECURRENCE-ID")
    isCancelled = component.all("STATUS").contains { $0.value == "CANCELLED" }
    isFree = component.first("TRANSP")?.value == "TRANSPARENT"
    isNotAvailable = Self.closedSummaries.contains(summary)
    let opening = summary.prefix(Self.titleLength)
    speaksOfArrival = Self.arrivalWords.contains { opening.contains($0) }
  }

  var line: Int { component.line }

  var repeats: Bool { component.first("RRULE") != nil || component.first("RDATE") != nil }

  /// Whether it changes the later dates of a repeating event too.
  var changesLaterDates: Bool { recurrenceID?.range == "THISANDFUTURE" }

  /// Why it cannot be understood, to complete "an event …".
  func problem(_ predicate: String) -> ReadError { ReadError("an event \(predicate)", line: line) }
}
