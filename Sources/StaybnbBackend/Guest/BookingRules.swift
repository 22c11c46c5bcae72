import Foundation
import StaybnbCore
import StaybnbDatabase

/// The rules of booking. They run inside the write that stores the booking.
extension Transaction {
  /// The booking that `key` already made, if any. Throws where that was for another request.
  func earlierBooking(for request: BookingRequest, key: String) throws -> BookingRecord? {
    guard let record = try record(.requestKey(key)) else { return nil }
    let earlier = record.booking
    let isSameTrip =
      earlier.listing == request.listing && earlier.dates == request.dates
      && earlier.quote.party == request.party && earlier.quote.total == request.expectedTotal
    guard isSameTrip || earlier.moves > 0, earlier.name == request.name,
      earlier.email == request.email
    else { throw StayError.reusedKey }
    return record
  }

  /// The booking that a request asks for, not yet stored. Throws where a rule forbids it.
  func newBooking(for request: BookingRequest, in view: GuestView) throws -> Booking {
    guard let listing = try listing(request.listing), !listing.isUnlisted else {
      throw StayError.noListing(request.listing, field: "listing")
    }
    let (settings, today, dates) = (view.settings, view.today, request.dates)
    try dates.checkIsAhead(of: today)
    try listing.check(request.party)
    let availability = try availability(of: listing, in: view)
    try availability.check(dates)
    let quote = try settings.pricing.quote(
      for: listing, nights: dates.nights, from: dates.checkIn, party: request.party)
    let terms = availability.terms
    let needsStep =
      terms.confirmsEmail || terms.needsApproval || terms.needsAgreement
      || terms.priceOfConfirming(quote, checkIn: dates.checkIn, bookedOn: today) > 0
    guard request.isStaged || !needsStep else {
      let page = view.site.map { $0 + PagePath.stay(listing.id) }
      throw StayError(
        .againstRules, GuestText.needsSite(settings.name, at: page), field: "staged")
    }
    guard quote.total == request.expectedTotal else { throw StayError(priceChangedTo: quote) }
    guard request.expectedTerms ?? terms.version == terms.version else {
      throw StayError(.againstRules, GuestText.termsChanged, field: "expectedTerms")
    }
    guard try !isBarred(mailbox(of: request.email)) else {
      throw StayError(.againstRules, GuestText.addressIsBarred, field: "email")
    }
    var booking = try unsavedBooking(
      of: listing, dates: dates, name: request.name, email: request.email, quote: quote,
      today: today)
    (booking.phone, booking.message, booking.terms) = (request.phone, request.message, terms)
    return booking
  }

  /// A booking with a new token and reference.
  func unsavedBooking(
    of listing: Listing, dates: StayDates, name: String, email: String, quote: Quote, today: Day
  ) throws -> Booking {
    Booking(
      token: SecretToken(), reference: try unusedReference(), status: .confirmed,
      listing: listing.id, title: listing.title, location: listing.location, dates: dates,
      name: name, email: email, quote: quote, bookedOn: today)
  }

  /// The calendar that guests are shown, and that a booking is checked against.
  func availability(of listing: Listing, in view: GuestView) throws -> Availability {
    let settings = view.settings
    var availability = Availability(
      of: listing, in: settings.pricing.currency, today: view.today,
      taken: try holds(of: listing.id).map(\.dates), rules: settings.calendarRules)
    availability.terms = settings.bookings.terms(
      mode: try bookingMode(of: listing.id), sendsMail: view.sendsMail, takesCards: view.takesCards)
    return availability
  }

  /// Eight of the letters and digits that are not mistaken for each other.
  private func unusedReference() throws -> String {
    while true {
      let reference = String(
        (0..<8).compactMap { _ in "ACDEFGHJKMNPQRTUVWXY34679".randomElement() })
      if try record(.reference(reference)) == nil { return reference }
    }
  }
}

extension StayError {
  static let reusedKey = StayError(
    .againstRules, "Idempotency-Key was already used for a different booking",
    field: "Idempotency-Key")
}

/// An email address as it is barred: in lower case, and without a `+tag`.
func mailbox(of email: String) -> String {
  email.lowercased().replacingOccurrences(of: #"\+[^@]*@"#, with: "@", options: .regularExpression)
}
