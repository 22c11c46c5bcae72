import Foundation

/// Calendars in the iCalendar format of RFC 5545.
package enum ICalendar {
  package static let mediaType = "text/calendar"

  /// A guest's add-to-calendar file. It holds no token, as calendars are often shared.
  package static func file(for booking: Booking, stamp: Date) -> [UInt8] {
    let (dates, isCancelled) = (booking.dates, booking.status == .cancelled)
    let description = """
      Booking \(booking.reference)
      Check-in: \(dates.checkIn.longText)
      Check-out: \(dates.checkOut.longText)
      \(Wording.count(booking.quote.guests, "guest")), \(booking.quote.totalText) in total
      """
    var writer = ICalendarWriter()
    writer.event(
      uid: "booking-\(booking.reference)", from: dates.checkIn, until: dates.checkOut,
      stamp: stamp
    ) { event in
      event.text("SUMMARY", booking.title)
      if let location = booking.location { event.text("LOCATION", location) }
      event.text("DESCRIPTION", description)
      event.text("STATUS", isCancelled ? "CANCELLED" : "CONFIRMED")
      event.text("SEQUENCE", isCancelled ? "1" : "0")
    }
    return writer.finished()
  }
}
