import StaybnbCore

/// What a host is told of a booking. As for guests, no subject names anyone.
enum HostNotice {
  case requested
  case awaitingDirectPayment
  case booked
  case cancelled(by: BookingEvent.Actor)
  case expired
  case overdue
  /// Money needs the host's attention, for this reason.
  case money(String)

  func letter(about record: BookingRecord, in view: GuestView) -> Letter {
    let booking = record.booking
    let (topic, paragraphs) = words(about: record, in: view)
    let money = booking.quote.currency
    let owed =
      "You owe the guest \(money.format(record.excess)). Once you have paid it, record that."
    var letter = Letter(
      subject: "\(topic) \(booking.reference): \(booking.title), \(booking.dates.shortText)",
      heading: topic, paragraphs: paragraphs + [record.excess > 0 ? owed : nil])
    letter.links = [Letter.Link("Open the booking", path: PagePath.hostBooking(booking.reference))]
    letter.add(facts: [("Stay", booking.title), ("Reference", booking.reference)])
    letter.add(facts: GuestText.facts(of: booking) + [("Total", booking.quote.totalText)])
    letter.add(facts: GuestText.account(of: view.booking(record, at: nil)))
    letter.add(sections: [("The guest’s message", booking.message)])
    if case .booked = self {
      letter.calendar = String(
        decoding: ICalendar.file(for: booking, stamp: view.now), as: UTF8.self)
    }
    return letter
  }

  private func words(about record: BookingRecord, in view: GuestView) -> (String, [String?]) {
    let booking = record.booking
    let deadline = booking.expiresAt?.longText(in: view.settings.effectiveTimeZone) ?? ""
    switch self {
    case .requested:
      return (
        "New request",
        ["Answer by \(deadline), or it expires. The nights are held until then."]
      )
    case .awaitingDirectPayment:
      return (
        "Payment expected",
        ["The nights are held until \(deadline). Once the money has come, record it."]
      )
    case .booked:
      return ("New booking", ["It is confirmed."])
    case .cancelled(let actor):
      let who = actor == .host ? "You have cancelled it." : "The guest has cancelled it."
      return ("Cancellation", ["\(who) The nights are free again."])
    case .expired:
      return ("Expired booking", ["It was not confirmed in time. The nights are free again."])
    case .overdue:
      let sum = booking.quote.currency.format(record.outstanding)
      return ("Overdue payment", ["\(sum) was not paid in time. The booking still stands."])
    case .money(let problem):
      return ("Payment problem", [problem])
    }
  }
}
