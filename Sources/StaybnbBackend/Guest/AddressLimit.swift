import Foundation
import StaybnbCore
import StaybnbDatabase

/// What one network address may do: so many requests within an hour, and 90 nights within a day.
/// The counts are in the database, so all servers share them.
package struct AddressLimit: Sendable {
  /// The refusal, with the seconds until the next request would be let through.
  package struct Reached: Error {
    package let error: StayError
    package let seconds: Int
  }

  package static let none = AddressLimit(address: "", perHour: 0)

  static let day: TimeInterval = 86_400
  private static let hour: TimeInterval = 3600
  private static let nightsADay = 90

  private let address: String
  private let perHour: Int

  /// `address` is any text that stands for it. A limit of 0 is no limit, on requests or on nights.
  package init(address: String, perHour: Int) {
    self.address = address
    self.perHour = perHour
  }

  /// Counts one more request, or throws ``Reached``.
  package func admit(
    to purpose: Admission.Purpose, nights: Int = 0, at now: Date, in transaction: Transaction
  ) throws {
    guard perHour > 0 else { return }
    let earlier = try transaction.admissions(to: purpose, of: address, after: now - Self.day)
    if let wait = opening(after: earlier)?.timeIntervalSince(now), wait > 0 {
      let seconds = Int(min(wait, Self.day).rounded(.up))
      let wording = purpose == .booking ? GuestText.tooManyBookings : GuestText.tooManyLinkRequests
      throw Reached(
        error: StayError(.tooManyRequests, wording((seconds + 59) / 60)), seconds: seconds)
    }
    try transaction.add(Admission(time: now, nights: nights), to: purpose, of: address)
  }

  /// When enough of the admissions, which are oldest first, will have aged to allow one more.
  private func opening(after admissions: [Admission]) -> Date? {
    let byCount = admissions.dropLast(perHour - 1).last.map { $0.time + Self.hour }
    var nights = 0
    let byNights = admissions.last {
      nights += $0.nights
      return nights >= Self.nightsADay
    }
    return [byCount, byNights.map { $0.time + Self.day }].compactMap { $0 }.max()
  }
}
