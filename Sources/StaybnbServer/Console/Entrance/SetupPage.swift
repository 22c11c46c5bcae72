import Foundation
import HTTPServer
import StaybnbCore
import StaybnbServices

/// The few questions that a new site must answer, each with a safe answer proposed.
struct SetupPage: ConsolePage {
  private static let fields: [SettingField] = [
    .name, .contact, .siteUrl, .currency, .timeZone, .cleaningFee, .servicePercent, .bookingWindow,
    .bookingMode, .mailFrom, .notify,
  ]

  private let visit: ConsoleVisit
  private let settings: CatalogSettings
  private let hasOwnStays: Bool

  init(_ visit: ConsoleVisit) throws {
    self.visit = visit
    (settings, hasOwnStays) = try (visit.service.settings(), visit.service.hasOwnStays())
  }

  /// A site with a name of its own may be live, so it is proposed what it has. So is any setting
  /// that has been changed.
  private var values: [String: String] {
    let untouched = Self.fields.values(in: CatalogSettings())
    var values = Self.fields.values(in: settings)
    if values["name"] == untouched["name"] {
      let safe = [
        "name": "", "cleaningFee": "0", "servicePercent": "0", "bookingWindow": "365",
        "bookingMode": "request",
      ]
      values.merge(safe.filter { values[$0.key] == untouched[$0.key] }) { $1 }
    }
    // An address on this machine would go into emails and to search engines once the site is live.
    let (email, origin) = (visit.host.email, visit.context.origin)
    let site = URLComponents(string: origin)?.isLoopback == false ? origin : ""
    let known = ["contact": email, "siteUrl": site, "mailFrom": email, "notify": email]
    return values.merging(known) { $0.isEmpty ? $1 : $0 }
  }

  func show() throws -> Response {
    let form = visit.form("setup", values: values, version: Self.fields.version(in: settings))
    func fields(_ fields: SettingField...) -> HTML {
      #"<div class="form-row is-pair">\#(fields.map { $0.html(in: form) })</div>"#
    }
    let sample = form.tick(
      "keepSample", "Keep the fictional sample stays for now",
      hint: "They go when you add or import your first stay.")
    let content: HTML = """
      \(HTML.panel("Your site", "\(fields(.name, .contact))\(fields(.siteUrl, .timeZone))"))
      \(HTML.panel("Prices", hasOwnStays ? fields(.cleaningFee, .servicePercent) : fields(.currency, .cleaningFee, .servicePercent)))
      \(HTML.panel("Bookings", fields(.bookingMode, .bookingWindow)))
      \(HTML.when(visit.console.stays.providers.mail != nil, .panel("Email", fields(.mailFrom, .notify))))
      \(HTML.when(settings.isSample, sample))\(Form.submit("Finish set-up"))
      """
    var layout = ConsoleLayout(
      visit, title: "Set up your site", subtitle: "You can change these later, in Settings.")
    layout.script = "setup"
    return layout.page(form.html(content, class: "form is-narrow"))
  }

  func act(on form: Submission) throws -> Response {
    let change = try SettingField.change(of: Self.fields, in: form, currency: visit.currency)
    try visit.service.changeSettings(change) { current in
      guard Self.fields.version(in: current) == form.text("version") else { throw EditConflict() }
    }
    if !form.has("keepSample") { try visit.service.removeSample() }
    return visit.done("Your site is set up.", at: ConsoleRoute(.today))
  }
}
