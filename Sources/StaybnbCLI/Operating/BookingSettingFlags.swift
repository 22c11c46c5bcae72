import Foundation
import StaybnbCore

/// The flags of `staybnb settings` for bookings, payments and mail. The backend checks their values.
enum BookingSettingFlags {
  private typealias Field = BookingSettings.Field

  private static let termsFile = Parameter<String?>.option(
    "--terms-file", "PATH", .text, help: "The same, from a UTF-8 text file")

  static var all: [any AnyParameter] {
    Field.allCases.flatMap { $0 == .terms ? [flag(for: $0), termsFile] : [flag(for: $0)] }
  }

  static func change(in arguments: Arguments) throws -> [BookingSettings.Field: String] {
    var texts: [Field: String] = [:]
    for field in Field.allCases { texts[field] = arguments[flag(for: field)] }
    guard let path = arguments[termsFile] else { return texts }
    try arguments.refuse([flag(for: .terms)], beside: "--terms-file")
    do {
      texts[.terms] = try String(contentsOfFile: path, encoding: .utf8)
    } catch {
      throw StayError(.invalid, "cannot read \(path) as UTF-8 text: \(error.localizedDescription)")
    }
    return texts
  }

  /// A name and a value for each. A long text shows only its start.
  static func rows(of settings: BookingSettings) -> [[String]] {
    Field.allCases.map { field in
      let text = settings.text(of: field) ?? "none"
      let isProse = field == .terms || field == .paymentInstructions
      let start = isProse ? String(text.prefix { $0 != "\n" }.prefix(60)) : text
      return [
        field.rawValue.hyphenated, start == text ? text : "\(start)… (\(text.count) characters)",
      ]
    }
  }

  private static func flag(for field: Field) -> Parameter<String?> {
    let (placeholder, help) =
      switch field {
      case .siteUrl: ("URL|none", "The address at which guests reach the site, for links")
      case .mailFrom: ("EMAIL|none", "The sender of all email; with none, no email is written")
      case .notify: ("EMAIL|none", "Where you hear of bookings, requests and calendar trouble")
      case .bookingMode: ("instant|request", "Whether you approve each booking")
      case .confirmEmail: ("on|off", "Whether guests first confirm their address from an email")
      case .answerHours: ("N", "How long a request waits for your answer")
      case .prepayPercent: ("N", "The share of the total that is paid on booking")
      case .balanceDays: ("N", "The rest is due this many days before arrival")
      case .paymentInstructions: ("TEXT|none", "How guests pay you where Stripe is not set up")
      case .paymentDays:
        ("N", "How long a booking waits for such a payment; 0 confirms it without")
      case .cancellation:
        ("STEPS|none", "Days before arrival and the percent refunded, such as 30:100,7:50")
      case .terms: ("TEXT|none", "Your terms, which guests agree to by booking")
      case .arrivalMailDays: ("N", "Guests get their arrival details this many days before")
      case .eraseAfter: ("DAYS|none", "Guests' details are erased this long after check-out")
      }
    return .option("--" + field.rawValue.hyphenated, placeholder, .text, help: help)
  }
}
