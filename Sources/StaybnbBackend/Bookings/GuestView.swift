import Foundation
import StaybnbCore

/// Works out what a guest sees of a booking at one moment.
struct GuestView {
  let settings: CatalogSettings
  let now: Date
  let sendsMail: Bool
  var takesCards = false
  /// The site's address, if it is known.
  var site: String?

  var today: Day { settings.today(at: now) }

  /// `stay` is nil where it has left the catalogue.
  func booking(_ record: BookingRecord, at stay: Listing?) -> Booking {
    var booking = record.booking.withArrival(at: stay, today: today)
    let isByCard = booking.terms.payment?.method == .card
    booking.payment = record.payment(
      on: today, instructions: isByCard ? nil : settings.bookings.paymentInstructions)
    if isByCard, takesCards, let site, record.nextPayment != nil {
      booking.paymentURL = URL(string: site + PagePath.payment(booking.token))
    }
    booking.nextStep = GuestText.nextStep(
      for: booking, in: settings.effectiveTimeZone, sendsMail: sendsMail)
    return booking
  }
}
