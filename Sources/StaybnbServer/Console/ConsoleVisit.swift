import Foundation
import HTTPServer
import StaybnbBackend
import StaybnbCore

/// One request of a host who is logged in.
struct ConsoleVisit {
  let host: SignedInHost
  let console: HostConsole
  let route: ConsoleRoute
  let request: Request
  let context: PageContext
  /// The form that was sent, if any.
  let posted: Submission?

  init(
    host: SignedInHost, console: HostConsole, route: ConsoleRoute, request: Request,
    context: PageContext
  ) {
    (self.host, self.console, self.route) = (host, console, route)
    (self.request, self.context) = (request, context)
    posted = Submission(request)
  }

  var service: HostService { console.stays.host }
  var parameters: Parameters { request.parameters }
  var today: Day { context.catalog.today }
  var currency: Currency { context.currency }
  /// The page's own address, with its query.
  var link: Link { route.with(parameters) }

  /// The stay that the address names.
  func stay() throws -> EditableStay {
    guard let id = Listing.ID(route.subject) else { throw StayError.noListing(route.subject) }
    return try service.editableStay(id)
  }

  /// Such as "13 Jun, 14:05", in the site's time zone. Another year is named.
  func text(_ time: Date) -> String {
    let zone = context.settings.effectiveTimeZone
    let day = Day(time, in: zone)
    return
      "\(day.shortText)\(day.year == today.year ? "" : " \(day.year)"), \(time.clockText(in: zone))"
  }

  /// A form of this page. `version` is that of what it changes.
  func form(
    _ action: String, values: [String: String] = [:], version: (any CustomStringConvertible)? = nil
  )
    -> Form
  {
    Form(
      action: action, target: link.description, token: host.formToken, values: values,
      version: version?.description, posted: posted)
  }

  /// A form that asks by `GET`, and starts with the address's own parameters.
  func query(defaults: [String: String] = [:]) -> Form {
    Form(
      action: "find", target: route.description,
      values: defaults.merging(parameters.items.map { ($0, $1) }) { $1 })
  }

  /// Sends the browser on, by default to this page again, which then says what was done.
  func done(_ notice: String, at address: (any CustomStringConvertible)? = nil) -> Response {
    var response = Response.redirect(to: (address ?? link).description)
    response.set(.notice, to: String(notice.unicodeScalars.prefix(300)), in: context)
    return response
  }
}
