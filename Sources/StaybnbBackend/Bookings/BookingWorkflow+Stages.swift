import Foundation
import StaybnbCore

/// The state machine. A booking goes forward through the stages that its terms call for, in the
/// order of `path`, and can end from any of them.
extension BookingWorkflow {
  private static let path: [Booking.Stage] = [
    .awaitingEmail, .requested, .awaitingPayment, .confirmed,
  ]
  /// How long a guest has to confirm their address, and to pay by card while they are at the site.
  private static let emailWait: TimeInterval = 3600
  private static let cardWait: TimeInterval = 30 * 60
  /// The same after an approval, which they hear of by email.
  private static let cardWaitAfterApproval: TimeInterval = 86_400

  // MARK: Going forward

  /// Puts a guest's new booking in its first stage.
  func start() {
    log(booking.terms.needsApproval ? "Requested" : "Booked")
    enterFirstNeeded(of: Self.path[...])
  }

  /// A host's own booking waits for nothing.
  func startConfirmed() {
    log("Booked at \(booking.quote.totalText)")
    enter(.confirmed)
  }

  /// Its nights were not published, so another site may have sold them: then it expires, and this
  /// returns false. A repeat changes nothing.
  func confirmEmail() throws -> Bool {
    guard booking.stage == .awaitingEmail else { return true }
    guard !isLate else { throw StayError(.againstRules, GuestText.confirmationIsLate) }
    let others = try transaction.holds(of: booking.listing, except: .awaitingEmail)
    guard !others.contains(where: { $0.dates.overlaps(booking.dates) }) else {
      log("Its nights were blocked before the address was confirmed")
      expire()
      return false
    }
    log("Confirmed the email address")
    advance()
    return true
  }

  /// A repeat changes nothing.
  func approve() throws {
    let wasApproved = booking.stage == .awaitingPayment && booking.terms.needsApproval
    if wasApproved || booking.stage == .confirmed { return }
    try require(.requested, to: "approved")
    guard !isLate else { throw refusal("its time ran out", to: "approved") }
    log("Approved")
    advance()
  }

  /// Confirms a booking that waited for a payment, once it has it. Returns whether it did.
  @discardableResult
  func confirmIfPaid() -> Bool {
    guard booking.stage == .awaitingPayment, !record.needsPaymentFirst else { return false }
    advance()
    return true
  }

  /// Whether its deadline has passed, though it may not have been expired yet.
  var isLate: Bool { booking.expiresAt.map { $0 <= now } ?? false }

  private func advance() {
    enterFirstNeeded(of: Self.path.drop { $0 != booking.stage }.dropFirst())
  }

  private func enterFirstNeeded(of stages: ArraySlice<Booking.Stage>) {
    let needs: [Booking.Stage: Bool] = [
      .awaitingEmail: booking.terms.confirmsEmail, .requested: booking.terms.needsApproval,
      .awaitingPayment: record.needsPaymentFirst,
    ]
    enter(stages.first { needs[$0] == true } ?? .confirmed)
  }

  private func enter(_ stage: Booking.Stage) {
    record.booking.enter(stage)
    record.booking.expiresAt = nil
    switch stage {
    case .awaitingEmail:
      let code = SecretToken()
      record.emailCode = code
      wait(Self.emailWait)
      tell(guest: .confirmEmail(code: code))
    case .requested:
      wait(Double(settings.bookings.answerHours) * 3600)
      tell(guest: .requested)
      tell(host: .requested)
    case .awaitingPayment where booking.terms.payment?.method == .direct:
      wait(Double(booking.terms.payment?.holdDays ?? 0) * 86_400)
      tell(guest: .paymentNeeded)
      tell(host: .awaitingDirectPayment)
    case .awaitingPayment where booking.terms.needsApproval:
      wait(Self.cardWaitAfterApproval)
      tell(guest: .paymentNeeded)
    case .awaitingPayment:
      wait(Self.cardWait)
    default:
      log("Confirmed")
      restartReminders()
      tell(guest: .confirmed)
      tell(host: .booked)
    }
  }

  /// No wait runs past the day of arrival, unless it would be too short to act in.
  private func wait(_ seconds: TimeInterval) {
    let endOfArrival =
      booking.dates.checkIn.adding(days: 1).start(in: settings.effectiveTimeZone) ?? .distantFuture
    let deadline = max(now + Self.cardWait, min(now + seconds, endOfArrival - 60))
    // JSON has whole seconds.
    record.booking.expiresAt = Date(
      timeIntervalSince1970: deadline.timeIntervalSince1970.rounded(.down))
  }

  // MARK: Ending

  /// A repeat changes nothing.
  func decline(reason: String?) throws {
    guard booking.stage != .declined else { return }
    try require(.requested, to: "declined")
    log("Declined", words: reason)
    end(as: .declined, refund: record.received)
    tell(guest: .declined(reason: reason))
  }

  func expire() {
    log("Expired while \(booking.stage.title.lowercased())")
    if booking.stage != .awaitingEmail { tell(guest: .expired(waitingAs: booking.stage)) }
    if isKnownToHost { tell(host: .expired) }
    end(as: .expired, refund: record.received)
  }

  /// A guest may cancel until the day of arrival, under the policy. A repeat changes nothing.
  func cancelForGuest(expectedRefund: Amount?) throws {
    guard booking.status == .confirmed else { return }
    guard booking.canBeCancelled(on: today) else {
      throw StayError(.againstRules, GuestText.tooLateToCancel)
    }
    let refund = record.refund(forCancellingOn: today)
    guard expectedRefund ?? refund == refund else {
      throw StayError(
        .againstRules, GuestText.refundChanged(to: format(refund)), field: "expectedRefund")
    }
    cancel(refund: refund, reason: nil)
  }

  /// A host may cancel at any time. With no choice it refunds everything, unless the stay has
  /// begun. A repeat changes nothing.
  func cancelForHost(refund choice: RefundChoice?, reason: String?) throws {
    guard booking.status == .confirmed else { return }
    switch choice {
    case nil where record.received > 0 && !booking.canBeCancelled(on: today):
      let paid = format(record.received)
      throw refusal("the stay has begun, so say how much of \(paid) to refund", to: "cancelled")
    case nil, .everything: cancel(refund: record.received, reason: reason)
    case .byPolicy: cancel(refund: record.refund(forCancellingOn: today), reason: reason)
    case .amount(let amount):
      if amount > 0 { try check(amount, atMost: record.received, "the guest has paid") }
      cancel(refund: amount, reason: reason)
    }
  }

  private func cancel(refund: Amount, reason: String?) {
    let money =
      record.received > 0 ? ", refunding \(format(refund)) of \(format(record.received))" : ""
    log("Cancelled\(money)", words: reason)
    // An address that was never confirmed may be a stranger's.
    if booking.stage != .awaitingEmail {
      tell(guest: .cancelled(byHost: actor == .host, reason: reason))
    }
    if isKnownToHost { tell(host: .cancelled(by: actor)) }
    end(as: .cancelled, refund: refund)
  }

  private func end(as stage: Booking.Stage, refund: Amount) {
    record.waived = booking.quote.total.less(record.received.less(refund))
    record.booking.enter(stage)
    record.booking.expiresAt = nil
    refundExcess()
  }

  /// Whether the host has been told of it.
  private var isKnownToHost: Bool {
    guard booking.stage == .awaitingPayment else { return booking.stage != .awaitingEmail }
    return booking.terms.needsApproval || booking.terms.payment?.method == .direct
  }

  private func require(_ stage: Booking.Stage, to action: String) throws {
    guard booking.stage == stage else {
      throw refusal("it is \(booking.stage.title.lowercased())", to: action)
    }
  }

  func refusal(_ cause: String, to action: String) -> StayError {
    StayError(.againstRules, "booking \(booking.reference) cannot be \(action): \(cause)")
  }
}

/// What a guest gets back when the host cancels.
package enum RefundChoice: Sendable {
  case everything
  /// As if the guest had cancelled today.
  case byPolicy
  case amount(Amount)
}
