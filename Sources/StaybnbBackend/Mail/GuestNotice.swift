import StaybnbCore

/// What a guest is told of their booking. No subject names the guest, since subjects go into the
/// booking's history.
enum GuestNotice {
  case confirmEmail(code: SecretToken)
  case requested
  case paymentNeeded
  case confirmed
  case declined(reason: String?)
  case expired(waitingAs: Booking.Stage)
  case cancelled(byHost: Bool, reason: String?)
  case changed(from: Booking, reason: String?)
  case paymentReceived(Amount)
  case balanceDue
  case refunded(Amount, toCard: Bool)
  case arrival

  /// `booking` is as its guest sees it.
  func letter(about booking: Booking, in view: GuestView) -> Letter {
    let (topic, heading, paragraphs) = words(about: booking, in: view)
    var letter = Letter(
      subject: "\(topic): \(booking.title), \(booking.dates.shortText)", heading: heading,
      paragraphs: paragraphs)
    letter.add(facts: [("Stay", booking.title), ("Reference", booking.reference)])
    if case .confirmEmail(let code) = self {
      // Anyone can have this sent to any address, so it carries none of what they typed.
      letter.links = [Letter.Link("Continue to confirm", path: PagePath.emailConfirmation(code))]
      letter.add(facts: [("Dates", booking.dates.longText), ("Total", booking.quote.totalText)])
      return letter
    }
    let paysByCard = booking.terms.payment?.method == .card && booking.payment?.due ?? 0 > 0
    let label = paysByCard ? "See and pay your booking" : "See your booking"
    letter.links = [Letter.Link(label, path: PagePath.trip(booking.token))]
    let facts = GuestText.facts(of: booking).filter { $0.text != booking.email }
    letter.add(facts: facts + [("Total", booking.quote.totalText)] + GuestText.account(of: booking))
    letter.add(sections: [("How to pay", booking.payment?.instructions)])
    guard statesEverything else { return letter }
    letter.add(sections: GuestText.arrivalFacts(of: booking))
    if booking.status == .confirmed {
      let policy = GuestText.policy(
        of: booking.terms, checkIn: booking.dates.checkIn, today: view.today)
      letter.add(sections: [(GuestText.cancellationTitle, policy)])
    }
    if case .confirmed = self { letter.add(sections: [(GuestText.termsTitle, booking.terms.text)]) }
    if !booking.stage.isWaiting {
      letter.calendar = String(
        decoding: ICalendar.file(for: booking, stamp: view.now), as: UTF8.self)
    }
    return letter
  }

  /// Whether it has the arrival details, the policy and the calendar file, where those apply.
  private var statesEverything: Bool {
    switch self {
    case .requested, .paymentNeeded, .confirmed, .cancelled, .changed, .arrival: true
    default: false
    }
  }

  private func words(about booking: Booking, in view: GuestView) -> (String, String, [String?]) {
    let money = booking.quote.currency
    let heading = GuestText.heading(for: booking, today: view.today)
    func quoting(_ reason: String?) -> String? { reason.map { "The host writes: \($0)" } }
    switch self {
    case .confirmEmail:
      let deadline = booking.expiresAt?.longText(in: view.settings.effectiveTimeZone) ?? ""
      let request = "To go on with your booking, confirm this address by \(deadline)."
      return (
        "Confirm your email", GuestText.confirmEmailHeading,
        [request, GuestText.confirmEmailNote]
      )
    case .requested:
      return ("Request sent", heading, [booking.nextStep])
    case .paymentNeeded:
      let approval = booking.terms.needsApproval ? "The host has approved your request." : nil
      return ("Payment due", heading, [approval, booking.nextStep])
    case .confirmed:
      return (
        "Booking confirmed", heading,
        ["We look forward to your stay.", GuestText.prompt(for: booking)]
      )
    case .declined(let reason):
      return ("Request declined", heading, [quoting(reason), Self.settlement(of: booking)])
    case .expired(let stage):
      let cause =
        stage == .requested ? "The host did not answer in time." : "No payment came in time."
      return ("Booking expired", heading, [cause, Self.settlement(of: booking)])
    case .cancelled(let byHost, let reason):
      let who = byHost ? "The host has cancelled your booking." : "You have cancelled your booking."
      return ("Booking cancelled", heading, [who, quoting(reason), Self.settlement(of: booking)])
    case .changed(let old, let reason):
      let was = "It was for \(old.title), \(old.dates.longText), at \(old.quote.totalText)."
      return (
        "Booking changed", "The host has changed your booking",
        ["\(was) It is now as below, under the same link.", quoting(reason), booking.nextStep]
      )
    case .paymentReceived(let amount):
      let late = booking.status == .cancelled ? Self.settlement(of: booking) : booking.nextStep
      let opening = "Your payment of \(money.format(amount)) has arrived"
      let ending = booking.status == .cancelled ? ", but the booking had already ended." : "."
      return ("Payment received", "We have your payment", [opening + ending, late])
    case .balanceDue:
      return ("Payment due", "A payment is due", [GuestText.prompt(for: booking)])
    case .refunded(let amount, let toCard):
      let words =
        toCard
        ? "\(money.format(amount)) is on its way back to your card. \(GuestText.refundTakesDays)"
        : "The host has paid \(money.format(amount)) back to you."
      return ("Refund", "Your refund", [words])
    case .arrival:
      return ("Arrival details", "Your stay begins soon", ["Here is what you need on the day."])
    }
  }

  /// What becomes of the money of a booking that has ended.
  private static func settlement(of booking: Booking) -> String {
    guard let payment = booking.payment, payment.paid > 0 else { return GuestText.nightsGivenBack }
    guard payment.refundDue > 0 else { return "\(GuestText.nightsGivenBack) No refund is due." }
    let refund = booking.quote.currency.format(payment.refundDue)
    return "\(GuestText.nightsGivenBack) You will get \(refund) back."
  }
}
