import Foundation
import StaybnbCore

/// A booking as an all-day event, on the same days as its .ics file.
package struct CalendarEntry: Hashable, Sendable, Identifiable {
  package let id: String
  package let title: String
  package let location: String?
  package let notes: String
  /// The first and the last moment of its days, which is how EventKit bounds an all-day event.
  package let start: Date
  package let end: Date

  init?(_ booking: Booking, in zone: TimeZone) {
    guard let arrival = booking.dates.checkIn.start(in: zone),
      let departure = booking.dates.checkOut.start(in: zone)
    else { return nil }
    (id, title, location) = (booking.reference, booking.title, booking.place)
    notes = GuestText.calendarNotes(for: booking)
    (start, end) = (arrival, departure - 1)
  }
}
