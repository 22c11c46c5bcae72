import StaybnbCore
import StaybnbDatabase

/// What came of asking to cancel a booking.
package struct Cancellation: Sendable {
  /// Who asks, and how they name the booking.
  enum Request {
    case byGuest(SecretToken)
    case byHost(reference: String)
  }

  package let booking: Booking
  /// Whether it had been cancelled before, so that nothing changed.
  package let isRepeat: Bool
}

extension Transaction {
  /// The one way to cancel. A guest may until the day of arrival, and a host at any time.
  func cancel(_ request: Cancellation.Request, at clock: WallClock) throws -> Cancellation {
    var booking =
      switch request {
      case .byGuest(let token): try existingBooking(token)
      case .byHost(let reference): try existingBooking(reference: reference)
      }
    guard booking.status == .confirmed else {
      return Cancellation(booking: booking, isRepeat: true)
    }
    if case .byGuest = request, !booking.canBeCancelled(on: try today(by: clock)) {
      throw StayError(.againstRules, GuestText.tooLateToCancel)
    }
    try markCancelled(booking)
    booking.status = .cancelled
    return Cancellation(booking: booking, isRepeat: false)
  }
}
