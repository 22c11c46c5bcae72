import StaybnbBackend
import StaybnbCore

extension StayDates {
  /// `3 nights, 2027-06-10 until 2027-06-13`.
  var runText: String { "\(Wording.count(nights, "night")), \(checkIn) until \(checkOut)" }
}

extension Hold.Cause {
  var text: String {
    switch self {
    case .booking(let reference): "booking \(reference)"
    case .block(.manual): "your block"
    case .block(.catalog): "the catalogue's calendar"
    case .block(.feed(let name)): "feed \(name)"
    }
  }
}

extension Booking {
  /// Which booking, whose and when.
  var summary: String { "booking \(reference) of \(name.printable) (\(dates.runText))" }
}

extension NamedStay {
  /// The title in quotes, safe to print.
  var quoted: String { "'\(title.printable)'" }
}
