import StaybnbBackend
import StaybnbCore

extension StayDates {
  /// `3 nights, 2027-06-10 until 2027-06-13`.
  var runText: String { "\(Wording.count(nights, "night")), \(checkIn) until \(checkOut)" }
}

extension Booking {
  /// Which booking, whose and when.
  var summary: String { "booking \(reference) of \(name.printable) (\(dates.runText))" }
}

extension NamedStay {
  /// The title in quotes, safe to print.
  var quoted: String { "'\(title.printable)'" }
}
