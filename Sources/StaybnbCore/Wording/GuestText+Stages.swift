import Foundation

/// Where a booking stands, and what happens next.
extension GuestText {
  package static func heading(for booking: Booking, today: Day) -> String {
    switch (booking.stage, TripGroup(of: booking, today: today)) {
    case (.awaitingEmail, _): "Check your email"
    case (.requested, _): "Your request is with the host"
    case (.awaitingPayment, _): "Pay to confirm your booking"
    case (.declined, _): "The host declined your request"
    case (.expired, _): "This booking has expired"
    case (_, .cancelled): "This booking is cancelled"
    case (_, .past): "Your past stay"
    case (_, .upcoming): booking.stage == .confirmed ? "You’re booked" : "Your nights are held"
    }
  }

  /// What a waiting booking waits for, and until when. Nil for any other.
  package static func nextStep(for booking: Booking, in zone: TimeZone, sendsMail: Bool) -> String?
  {
    guard let deadline = booking.expiresAt?.longText(in: zone) else { return nil }
    let held = "Your nights are held until \(deadline)."
    switch booking.stage {
    case .awaitingEmail:
      return "We have sent a link to \(booking.email). Open it and press Confirm. \(held)"
    case .requested:
      let news =
        sendsMail ? "We will email you the answer." : "Come back here to see the answer."
      return "The host has until \(deadline) to answer, and your nights are held till then. "
        + "You pay nothing now. \(news)"
    case .awaitingPayment:
      let due = booking.quote.currency.format(booking.payment?.due ?? 0)
      return "Your booking is confirmed once \(due) is paid. \(held)"
    default: return nil
    }
  }

  package static let confirmEmailHeading = "Confirm your email address"
  package static let confirmEmailNote =
    "If you did not make this booking, do nothing, and it will expire by itself."
  package static let takenBeforeConfirming =
    "Sorry, those nights have just been taken elsewhere, so nothing was booked."
  package static let confirmationIsLate =
    "This link has expired, and the nights were given back. Please book again."

  /// The words of the button that books, or nil where pressing it is all that it takes.
  package static func confirmTitle(terms: BookingTerms, quote: Quote, checkIn: Day, today: Day)
    -> String?
  {
    if terms.needsApproval { return "Request to book" }
    if terms.priceOfConfirming(quote, checkIn: checkIn, bookedOn: today) > 0 {
      return "Book and pay"
    }
    return terms.confirmsEmail ? "Book" : nil
  }

  /// The steps between pressing that button and a confirmed booking, other than paying.
  package static func steps(of terms: BookingTerms) -> [String] {
    [
      terms.confirmsEmail ? "We send you an email to confirm." : nil,
      terms.needsApproval ? "The host approves each request. Your nights are held meanwhile." : nil,
    ].compactMap { $0 }
  }
}
