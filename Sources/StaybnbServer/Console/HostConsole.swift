import HTTPServer
import StaybnbBackend
import StaybnbCore

/// Everything below `/host`. It checks the session and the form's token, and only then makes a page.
struct HostConsole: Sendable {
  /// Terms of 20,000 characters can take 240 KB in a form.
  private static let formLimit = 1 << 20
  private static let uploadLimit = 64 << 20

  let stays: GuestService
  let accounts: HostAccounts
  let photos: PhotoDesk
  let feeds: FeedSync
  let trustedProxies: Set<NetworkAddress>
  let log: @Sendable (String) -> Void

  /// How large a form may be, or nil outside the console.
  func formBytes(for request: Request) -> Int? {
    ConsoleRoute.owns(request.path) ? Self.formLimit : nil
  }

  /// Only a host may send a file.
  func uploadBytes(for request: Request) -> Int? {
    (try? host(of: request)) == nil ? nil : Self.uploadLimit
  }

  func respond(to request: Request, context: PageContext) throws -> Response {
    guard ["GET", "HEAD", "POST"].contains(request.method) else {
      throw Failure(
        .methodNotAllowed, "This address takes GET and POST", headers: ["Allow": "GET, HEAD, POST"])
    }
    if request.method == "POST" { try request.checkIsNotCrossSite() }
    let (route, host) = (ConsoleRoute(path: request.path), try host(of: request))
    let entrance = Entrance(console: self, request: request, context: context)
    guard let host else { return try entrance.respond(at: route) }

    let visit = ConsoleVisit(
      host: host, console: self, route: route ?? ConsoleRoute(.today), request: request,
      context: context)
    do {
      guard route != nil else { throw Failure(.notFound, "There is nothing at this address") }
      return try respond(to: visit)
    } catch {
      let failure = Failure(explaining: error)
      guard failure.status.code < 500 else { throw error }
      return ConsoleLayout(visit, title: failure.status.reason).failure(failure)
    }
  }

  /// Who an address is to the limit on log-ins.
  func address(of request: Request) -> String { request.subscriber(trusting: trustedProxies) }

  private func host(of request: Request) throws -> SignedInHost? {
    try request.cookie(.session).flatMap { SecretToken($0) }.flatMap(accounts.signedInHost)
  }

  private func respond(to visit: ConsoleVisit) throws -> Response {
    // A page is still worth showing while the database takes no writes.
    do { try accounts.noteUse(by: visit.host) } catch { log("error: \(error)") }
    guard let type = visit.route.page.type else { return .redirect(to: PagePath.console) }
    guard let posted = visit.posted else { return try type.init(visit).show() }
    try posted.checkToken(visit.host.formToken, with: accounts)
    do {
      let response = try type.init(visit).act(on: posted)
      // So the change is on the guests' site by the time that the next page shows.
      try stays.refresh()
      return response
    } catch {
      try posted.note(error)
      return try type.init(visit).show()
    }
  }
}

/// A page that only a host can reach: it is made from a visit, which needs a live session.
protocol ConsolePage {
  init(_ visit: ConsoleVisit) throws
  /// After a form that was refused, it shows what was typed.
  func show() throws -> Response
  /// Does what a form asks. What it throws is shown on the page, at the field that it names.
  func act(on form: Submission) throws -> Response
}

extension ConsolePage {
  func act(on form: Submission) throws -> Response { throw form.unknownAction }
}

extension ConsoleRoute.Page {
  /// Nil for the ways in, which a host who is logged in does not need.
  fileprivate var type: (any ConsolePage.Type)? {
    switch self {
    case .login, .welcome: nil
    case .today: TodayPage.self
    case .setup: SetupPage.self
    case .calendar: CalendarPage.self
    case .bookings: BookingListPage.self
    case .newBooking: NewBookingPage.self
    case .booking: HostBookingPage.self
    case .stays: StayListPage.self
    case .newStay, .stay: StayDetailsPage.self
    case .photos: StayPhotosPage.self
    case .rates: StayRatesPage.self
    case .feeds: StayFeedsPage.self
    case .upload: UploadPage.self
    case .importPreview: ImportPreviewPage.self
    case .reports: ReportsPage.self
    case .reportFile: ReportFile.self
    case .settings, .bookingSettings, .paymentSettings, .termSettings, .mailSettings:
      SettingsPage.self
    case .accounts: AccountsPage.self
    case .backup: BackupPage.self
    }
  }
}
