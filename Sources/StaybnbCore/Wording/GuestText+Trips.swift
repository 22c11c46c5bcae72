/// A booking's confirmation, and the list of trips.
extension GuestText {
  /// What a confirmation states, in order.
  package static func facts(of booking: Booking) -> [(title: String, text: String)] {
    func text(_ day: Day, _ time: String?, _ word: String) -> String {
      day.fullText + (time.map { ", " + Self.time($0, after: word) } ?? "")
    }
    return [
      ("Check-in", text(booking.dates.checkIn, booking.arrival?.checkInTime, "from")),
      ("Check-out", text(booking.dates.checkOut, booking.arrival?.checkOutTime, "by")),
      ("Guests", booking.quote.party.text),
      ("Booked on", booking.bookedOn.longText), ("Name", booking.name),
      ("Phone", booking.phone ?? ""), ("Email", booking.email),
    ].filter { !$0.1.isEmpty }
  }

  /// What a confirmation says of the stay itself, in order. A text may have several lines.
  package static func arrivalFacts(of booking: Booking) -> [(title: String, text: String)] {
    let arrival = booking.arrival
    return [
      ("Address", arrival?.address), ("Arrival", arrival?.notes),
      (Listing.Term.Kind.rules.rawValue, arrival?.houseRules),
    ].compactMap { title, text in text.map { (title, $0) } }
  }

  /// "from 15:00". A host's own words, such as "flexible", stand alone.
  static func time(_ text: String, after word: String) -> String {
    text.utf8.count == 5 && text.dropFirst(2).first == ":" ? "\(word) \(text)" : text
  }

  package static let keepLink = "Keep this page’s link."

  package static func linkIsTheWayBack(sendsMail: Bool) -> String {
    sendsMail
      ? "It is your way back from another browser, and our emails have it too."
      : "No email is sent, and the link is your way back from another browser."
  }

  package static let linkIsSecret = "Anyone who has the link can see and cancel the booking."

  /// The notes of a calendar's event. They hold no token, as calendars are often shared.
  package static func calendarNotes(for booking: Booking) -> String {
    """
    Booking \(booking.reference)
    Check-in: \(booking.dates.checkIn.longText)
    Check-out: \(booking.dates.checkOut.longText)
    \(Wording.count(booking.quote.guests, "guest")), \(booking.quote.totalText) in total
    """
  }

  package static func calendarFileFailed(cause: String) -> String {
    "The calendar file could not be made: \(cause)"
  }

  // MARK: Cancelling

  package static let cancelQuestion = "Cancel this booking?"
  package static let nightsGivenBack = "The nights were given back."
  package static let tooLateToCancel = "This stay has begun, so only the host can cancel it."

  package static func cancelWarning(for booking: Booking) -> String {
    let nights = "Your nights from \(booking.dates.longText) will be free for others to book."
    return [refundIfCancelled(booking), nights, "This can’t be undone."].compactMap { $0 }
      .joined(separator: " ")
  }

  // MARK: The list

  package static let noTrips = "No trips yet"
  package static let tripsInBrowser =
    "Stays that you book in this browser appear here. "
    + "If you booked elsewhere, open the link that you kept."
  package static let findTripsNote =
    "Booked on another device? We can email you the links to your trips."
  package static let linksAreOnTheirWay =
    "If that address has any trips here, their links are on their way to it."
  package static let noMailHere = "This site sends no email. Ask the host for your link."
  package static let tripsOnDevice = "Stays that you book on this device appear here."
  package static let tripsNeedScripts = "Your browser keeps this list, which needs JavaScript."
  package static let tripsFailed = "We couldn’t load your trips. Your bookings are not affected."
  package static let unansweredHeading = "Not confirmed yet"
  package static let unansweredNote =
    "No reply came, so we can’t tell whether you are booked. "
    + "Finishing finds the booking or makes it: you won’t be booked twice. "
    + "Forgetting cancels nothing."

  package static func unknownBookings(_ count: Int) -> String {
    "\(Wording.count(count, "booking")) could not be found."
  }
}
