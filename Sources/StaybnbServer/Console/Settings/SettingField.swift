import Foundation
import StaybnbCore

/// A setting as the console asks for it. Its name is the one that the backend's faults use.
enum SettingField: String, CaseIterable {
  case name, contact, siteUrl, timeZone, accent, introduction
  case currency, cleaningFee, servicePercent, bookingMode, answerHours, bookingWindow, noticeDays,
    gapNights
  case prepayPercent, balanceDays, paymentInstructions, paymentDays
  case terms, privacy, eraseAfter
  case mailFrom, notify, confirmEmail, arrivalMailDays

  static let modes: [Form.Option] = [
    ("request", "I approve each request"), ("instant", "Guests book instantly"),
  ]

  var label: String { wording.label }

  private var wording: (label: String, hint: String?) {
    switch self {
    case .name: ("Site name", "It stands on every page and email.")
    case .contact: ("Contact", "How guests reach you, such as an email address and a phone number.")
    case .siteUrl:
      (
        "Site address",
        "Such as https://stays.example.com, once it is online. Links in email start with it."
      )
    case .timeZone: ("Time zone", "Where your homes are. It decides what today is.")
    case .accent:
      ("Accent colour", "It is made darker or lighter where text would be hard to read.")
    case .introduction:
      ("Introduction", "A few sentences for your front page, and for search engines.")
    case .currency: ("Currency", "It cannot change once you have stays.")
    case .cleaningFee: ("Cleaning fee", "For stays that have none of their own.")
    case .servicePercent: ("Service fee (%)", "Added to the price of the nights.")
    case .bookingMode:
      ("Booking mode", "Approving is safer while your homes are on other sites too.")
    case .answerHours: ("Hours to answer a request", "After that it expires.")
    case .bookingWindow:
      ("Booking window (days)", "How far ahead guests can book. Empty for no limit.")
    case .noticeDays: ("Notice (days)", "0 lets guests arrive today.")
    case .gapNights: ("Free nights between stays", nil)
    case .prepayPercent: ("Paid on booking (%)", nil)
    case .balanceDays: ("Days before arrival that the rest is due", nil)
    case .paymentInstructions:
      (
        "Payment instructions",
        "How guests pay you where cards are not set up, such as your bank details."
      )
    case .paymentDays: ("Days to wait for such a payment", "0 confirms a booking without waiting.")
    case .terms: ("Terms", "Guests agree to them by booking, and keep those that they agreed to.")
    case .privacy:
      ("Privacy page", "What you keep about guests, and why. The foot of every page links to it.")
    case .eraseAfter: ("Days after check-out to erase a guest", "Empty keeps their details.")
    case .mailFrom: ("Sender’s address", "The address that email comes from. Empty sends none.")
    case .notify: ("Your address", "Where you hear of bookings, requests and calendar trouble.")
    case .confirmEmail: ("Guests confirm their address first", nil)
    case .arrivalMailDays: ("Days before arrival to send the details", nil)
    }
  }

  private func kind(holding value: String) -> Form.Kind {
    switch self {
    case .name, .contact: return .line
    case .siteUrl: return .url
    case .accent: return .color
    case .mailFrom, .notify: return .email
    case .cleaningFee, .servicePercent: return .decimal
    case .introduction, .paymentInstructions: return .prose(4)
    case .terms, .privacy: return .prose(9)
    case .bookingMode: return .choice(Self.modes)
    case .confirmEmail: return .choice([("off", "No"), ("on", "Yes, from an email")])
    case .currency: return .choice(Currency.all.map { ($0.code, $0.code) })
    case .timeZone:
      let names = Set(TimeZone.knownTimeZoneIdentifiers + ["UTC", value]).filter { !$0.isEmpty }
        .sorted()
      return .choice([("", "The server’s own")] + names.map { ($0, $0.replacing("_", with: " ")) })
    case .answerHours, .bookingWindow, .noticeDays, .gapNights, .prepayPercent, .balanceDays,
      .paymentDays,
      .eraseAfter, .arrivalMailDays:
      return .number
    }
  }

  func html(in form: Form) -> HTML {
    form.field(rawValue, label, kind(holding: form.value(rawValue)), hint: wording.hint)
  }

  func text(in settings: CatalogSettings) -> String {
    let text: String? =
      switch self {
      case .name: settings.name
      case .contact: settings.contact
      case .timeZone: settings.timeZone?.identifier
      case .accent: (settings.appearance.accent ?? .standard).description
      case .currency: settings.pricing.currency.code
      case .cleaningFee: settings.pricing.cleaningFee.description
      case .servicePercent: settings.pricing.servicePercent.description
      case .bookingWindow: settings.calendarRules.bookingWindow?.description
      case .noticeDays: settings.calendarRules.noticeDays.description
      case .gapNights: settings.calendarRules.gapNights.description
      default:
        BookingSettings.Field(rawValue: rawValue).flatMap(settings.bookings.text)
          ?? Appearance.Field(rawValue: rawValue).flatMap(settings.appearance.text)
      }
    return text ?? ""
  }

  /// The change that a form asks for, in those of the fields that it has.
  static func change(of fields: [SettingField], in form: Submission, currency: Currency) throws
    -> CatalogSettings.Change
  {
    var change = CatalogSettings.Change()
    for field in fields where form.has(field.rawValue) {
      let name = field.rawValue
      let text = form.text(name).trimmingCharacters(in: .whitespacesAndNewlines)
      switch field {
      case .name: change.name = text
      case .contact: change.contact = text
      case .timeZone: change.timeZone = text
      case .accent: change.appearance[.accent] = AccentColor(text) == .standard ? "" : text
      case .currency:
        change.currency = form.value(name, mustBe: Currency.expectedText) { Currency($0) }
      case .cleaningFee:
        change.cleaningFee =
          form.amount(name, decimals: (change.currency ?? currency).decimals) ?? 0
      case .servicePercent:
        change.servicePercent = form.amount(name, decimals: Amount.decimalPlaces) ?? 0
      case .bookingWindow: change.bookingWindow = .some(form.number(name))
      case .noticeDays: change.noticeDays = form.number(name) ?? 0
      case .gapNights: change.gapNights = form.number(name) ?? 0
      default:
        if let field = BookingSettings.Field(rawValue: name) {
          change.bookings[field] = text.isEmpty ? "none" : text
        }
        if let field = Appearance.Field(rawValue: name) { change.appearance[field] = text }
      }
    }
    try form.check()
    return change
  }
}

extension [SettingField] {
  /// It differs once one of these settings does.
  func version(in settings: CatalogSettings) -> String {
    Fingerprint(of: map { $0.text(in: settings) }).description
  }

  func values(in settings: CatalogSettings) -> [String: String] {
    Dictionary(map { ($0.rawValue, $0.text(in: settings)) }) { first, _ in first }
  }
}
