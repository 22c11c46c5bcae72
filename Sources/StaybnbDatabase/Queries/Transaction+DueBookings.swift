import Foundation
import StaybnbCore

/// What the passing of time can ask of a booking.
package enum BookingDuty {
  /// Its wait is over, and no checkout is open through which it may yet be paid.
  case expiry(at: Date)
  /// It is confirmed, and its guest arrives on one of these days.
  case arrival(ClosedRange<Day>)
  /// It is not over on the first of these days, and must be paid in full by the last.
  case balance(ClosedRange<Day>)
  /// It is not over on this day, and should have been paid in full before.
  case overdue(on: Day)
  /// Its guest had left by this day.
  case erasure(leftBy: Day)
}

extension Transaction {
  /// Up to `limit` bookings for which a duty has not been done. Each has an index to find them by.
  package func records(owed duty: BookingDuty, limit: Int) throws -> [BookingRecord] {
    func unsent(_ reminder: BookingRecord.Reminders) -> SQL {
      "reminders & \(reminder.rawValue) = 0"
    }
    let condition: SQL =
      switch duty {
      case .expiry(let time):
        """
        expires_at <= \(time) AND NOT EXISTS (
          SELECT 1 FROM transfers WHERE booking = reference AND kind = \(Transfer.Kind.payment)
            AND state = \(Transfer.State.open))
        """
      case .arrival(let days):
        """
        check_in BETWEEN \(days.lowerBound) AND \(days.upperBound)
          AND stage = \(Booking.Stage.confirmed) AND \(unsent(.arrival))
        """
      case .balance(let days):
        """
        balance_day <= \(days.upperBound) AND check_out >= \(days.lowerBound)
          AND \(unsent(.balance))
        """
      case .overdue(let day): "balance_day < \(day) AND check_out >= \(day)"
      case .erasure(let day): "NOT is_erased AND check_out <= \(day)"
      }
    return try records(where: "\(condition) LIMIT \(limit)")
  }
}
