import HTTPServer
import StaybnbBackend
import StaybnbCore

/// One tab of settings.
struct SettingsPage: ConsolePage {
  /// Each panel's rows of fields.
  private typealias Panel = (title: String, rows: [[SettingField]])

  private let visit: ConsoleVisit
  private let settings: CatalogSettings
  private let panels: [Panel]

  init(_ visit: ConsoleVisit) throws {
    self.visit = visit
    settings = try visit.service.settings()
    let currency: [SettingField] = try visit.service.hasOwnStays() ? [] : [.currency]
    panels =
      switch visit.route.page {
      case .bookingSettings:
        [
          (
            "Bookings",
            [[.bookingMode, .answerHours], [.bookingWindow, .noticeDays], [.gapNights]]
          ),
          ("Fees in \(settings.pricing.currency)", [currency + [.cleaningFee, .servicePercent]]),
        ]
      case .paymentSettings:
        [("Payments", [[.prepayPercent, .balanceDays], [.paymentInstructions], [.paymentDays]])]
      case .termSettings: [("Terms and privacy", [[.terms], [.privacy], [.eraseAfter]])]
      case .mailSettings: [("Email", [[.mailFrom, .notify], [.confirmEmail, .arrivalMailDays]])]
      default:
        [("Your site", [[.name, .contact], [.siteUrl, .timeZone], [.introduction], [.accent]])]
      }
  }

  private var fields: [SettingField] { panels.flatMap { $0.rows.joined() } }
  private var hasPolicy: Bool { visit.route.page == .paymentSettings }

  /// It differs once one of this tab's settings does.
  private func version(of settings: CatalogSettings) -> String {
    let policy = hasPolicy ? settings.bookings.text(of: .cancellation) : nil
    return fields.version(in: settings) + (policy ?? "")
  }

  static func layout(_ visit: ConsoleVisit) -> ConsoleLayout {
    let tabs: [(ConsoleRoute.Page, String)] = [
      (.settings, "Site"), (.bookingSettings, "Bookings"), (.paymentSettings, "Payments"),
      (.termSettings, "Terms"), (.mailSettings, "Email"), (.accounts, "Accounts"),
      (.backup, "Backup"),
    ]
    var layout = ConsoleLayout(visit, title: "Settings")
    layout.tabs = tabs.map { ($1, "\(ConsoleRoute($0))", $0 == visit.route.page) }
    return layout
  }

  func show() throws -> Response {
    let policy = PolicyFields(policy: settings.bookings.cancellation)
    let form = visit.form(
      "save", values: fields.values(in: settings).merging(policy.values) { $1 },
      version: version(of: settings))
    let drawn = panels.map { panel in
      HTML.panel(
        panel.title, note: note,
        "\(panel.rows.map { #"<div class="form-row is-pair">\#($0.map { $0.html(in: form) })</div>"# as HTML })"
      )
    }
    let main = form.html(
      "\(drawn)\(HTML.when(hasPolicy, policy.html(in: form, today: visit.today)))\(Form.submit("Save"))",
      guardsChanges: true)
    let extras = try SettingsExtras(visit: visit, settings: settings).html
    return Self.layout(visit).page(#"<div class="stack is-narrow">\#(main)\#(extras)</div>"#)
  }

  /// What whoever runs the server has set up, which the console cannot change.
  private var note: String? {
    let providers = visit.console.stays.providers
    return switch visit.route.page {
    case .paymentSettings where providers.cards != nil: "Guests pay by card, through Stripe."
    case .paymentSettings:
      "Cards are not set up. Whoever runs the server can connect Stripe, with STAYBNB_STRIPE_KEY."
    case .mailSettings where providers.mail == nil:
      "There is no mail server. Whoever runs the server can name one, in STAYBNB_SMTP_URL."
    default: nil
    }
  }

  func act(on form: Submission) throws -> Response {
    guard form.action == "save" else {
      return try SettingsExtras(visit: visit, settings: settings).act(on: form)
    }
    let policy = hasPolicy ? try PolicyFields.text(in: form) : nil
    var change = try SettingField.change(of: fields, in: form, currency: settings.pricing.currency)
    change.bookings[.cancellation] = policy
    try visit.service.changeSettings(change) { current in
      guard version(of: current) == form.text("version") else { throw EditConflict() }
    }
    return visit.done("Saved.")
  }
}
