import Foundation

/// Calendars in the iCalendar format of RFC 5545.
package enum ICalendar {
  package static let mediaType = "text/calendar"

  /// A guest's add-to-calendar file.
  package static func file(for booking: Booking, stamp: Date) -> [UInt8] {
    let (dates, isCancelled) = (booking.dates, booking.status == .cancelled)
    var writer = ICalendarWriter()
    writer.event(
      uid: "booking-\(booking.reference)", from: dates.checkIn, until: dates.checkOut,
      stamp: stamp
    ) { event in
      event.text("SUMMARY", booking.title)
      if let place = booking.place { event.text("LOCATION", place) }
      event.text("DESCRIPTION", GuestText.calendarNotes(for: booking))
      event.text(
        "STATUS", isCancelled ? "CANCELLED" : booking.stage.isWaiting ? "TENTATIVE" : "CONFIRMED")
      // Calendars replace an event only with one of a higher number.
      event.text("SEQUENCE", String(booking.moves &+ (isCancelled ? 1 : 0)))
    }
    return writer.finished()
  }

  /// A stay's taken nights for other sites, with nothing about guests. An event keeps its UID for
  /// as long as its booking stands, or its block starts on the same day.
  package static func feed(of stay: Listing.ID, holds: [Hold], stamp: Date) -> [UInt8] {
    var writer = ICalendarWriter()
    for hold in holds {
      let start = hold.dates.checkIn
      let (key, summary) =
        switch hold.cause {
        case .booking(let reference): ("booking-\(reference)", "Reserved")
        case .block(.manual): ("block-\(start)", "Not available")
        case .block(.catalog): ("catalog-\(start)", "Not available")
        case .block(.feed(let name)): ("feed-\(name)-\(start)", "Not available")
        }
      writer.event(uid: "\(key)-\(stay)", from: start, until: hold.dates.checkOut, stamp: stamp) {
        $0.text("SUMMARY", summary)
      }
    }
    if holds.isEmpty {
      let (start, end) = (placeholderNight, placeholderNight.adding(days: 1))
      writer.event(uid: "placeholder-\(stay)", from: start, until: end, stamp: stamp) {
        $0.text("SUMMARY", "No nights are taken")
      }
    }
    return writer.finished()
  }

  /// A day as iCalendar writes it: `20300610`.
  package static func digits(of day: Day) -> String { day.description.filter { $0 != "-" } }

  /// 1 January 2000. Some sites refuse a calendar without an event, and one long past is harmless.
  private static let placeholderNight = Day(number: 10_957)
}
