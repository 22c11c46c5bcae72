/// Choosing a trip and booking it.
extension GuestText {
  package static let bookingNeedsScripts = "Booking needs JavaScript."

  package static func paymentNote(site: String, terms: BookingTerms) -> String {
    terms.payment?.method == .card
      ? "You pay by card on Stripe’s page. \(site) never sees your card."
      : "You pay the host directly. No payment is taken here."
  }

  /// What a guest must know before booking, and after: who is paid, and whether the stay is real.
  package static func bookingNote(for catalog: CatalogOverview, terms: BookingTerms) -> String {
    let payment = paymentNote(site: catalog.name, terms: terms)
    guard catalog.isSample else { return payment }
    return "\(payment) This sample stay is fictional, so nobody expects you."
  }

  /// The same beside the button that books.
  package static func confirmNote(for catalog: CatalogOverview, terms: BookingTerms) -> String {
    let note = bookingNote(for: catalog, terms: terms)
    return terms.needsAgreement ? "By booking, you agree to the terms shown here. \(note)" : note
  }

  // MARK: Dates and guests

  package static let chooseCheckIn = "Choose your check-in day"
  package static let chooseCheckOut = "Now choose your check-out day"

  package static func chooseCheckOut(least: Int) -> String {
    "Now choose your check-out day, at least \(Wording.count(least, "night")) later"
  }

  package static func datesTaken(_ dates: StayDates) -> String {
    "Some nights of \(dates.shortText) are taken. Choose other dates."
  }

  package static func checkInHasPassed(today: Day) -> String {
    "The check-in day is in the past. Today is \(today.longText)."
  }

  package static func tooSoon(first: Day) -> String {
    "The host needs more notice. The first day of arrival is \(first.longText)."
  }

  package static func tooFarAhead(last: Day) -> String {
    "Those dates are not open yet. The last night that can be booked is \(last.longText)."
  }

  package static func arrivalOnly(on days: [Weekday]) -> String {
    "In this season, check-in is only on \(Wording.list(days.map(\.title), joinedBy: "or"))."
  }

  package static let nearestFreeDates = "The nearest dates that are free:"
  package static let pricesVary = "Prices vary by date. Choose your dates for the exact total."

  package static func tripAdjusted(nights: Int, party: Party) -> String {
    "This stay can’t take the trip that you asked for. Prices are for the nearest that it can: "
      + "\(Wording.count(nights, "night")) for \(party.text)."
  }

  package static func tooFewNights(least: Int) -> String {
    "This stay is for at least \(Wording.count(least, "night"))."
  }

  package static func tooManyNights(most: Int) -> String {
    "This stay is for at most \(Wording.count(most, "night"))."
  }

  package static let noGuests = "A booking needs at least 1 guest."

  package static func tooManyGuests(most: Int) -> String {
    "This stay takes at most \(Wording.count(most, "guest"))."
  }

  package static let noAdults = "At least 1 of the guests must be an adult."

  package static func tooManyPets(most: Int) -> String {
    most == 0
      ? "This stay takes no pets." : "This stay takes at most \(Wording.count(most, "pet"))."
  }

  // MARK: The guest's details, shown at their fields

  package static let nameIsMissing = "Enter your name"
  package static let nameIsUnusable = "Enter a name of one line and at most 200 characters"
  package static let emailIsUnusable = "Enter an email address such as name@example.com"
  package static let phoneIsUnusable = "Enter a phone number such as +44 20 7946 0000, or none"
  package static let messageIsUnusable = "Enter plain text of at most 2,000 characters"

  // MARK: Confirming

  package static let priceFailed = "The price didn’t update."

  package static func refusal(ofTaken dates: StayDates) -> String {
    "Nothing was booked. \(datesTaken(dates))"
  }

  package static func priceChanged(to quote: Quote) -> String {
    "The price has changed: the total is now \(quote.totalText). Nothing was booked."
  }

  package static let termsChanged =
    "The terms of booking have changed, so please read them again. Nothing was booked."
  package static let addressIsBarred =
    "We can’t take this booking online. Please contact the host. Nothing was booked."

  package static func needsSite(_ site: String, at page: String?) -> String {
    "Nothing was booked. This stay takes a further step that this app cannot show, so please book "
      + "it on the \(site) site\(page.map { ": \($0)" } ?? ".")"
  }

  package static func tooManyBookings(minutes: Int) -> String {
    "There have been too many bookings from this address. \(tryAgain(minutes: minutes))"
  }

  package static func tooManyLinkRequests(minutes: Int) -> String {
    "There have been too many requests from this address. \(tryAgain(minutes: minutes))"
  }

  private static func tryAgain(minutes: Int) -> String {
    minutes > 90
      ? "Try again in \(Wording.count((minutes + 59) / 60, "hour"))."
      : "Try again in \(Wording.count(minutes, "minute"))."
  }

  package static let retryIsSafe = "Try again to finish: you won’t be booked twice."
  package static let earlierAttempt =
    "A booking of this stay got no reply. You can finish it in Trips."
}
