import HTTPServer
import StaybnbBackend
import StaybnbCore

/// All that a browser with no session can reach: the log-in form, and the link that makes the first
/// account.
struct Entrance {
  private let console: HostConsole
  private let request: Request
  private let context: PageContext
  private let posted: Submission?
  /// The form sends it back, and another site can neither read nor set the cookie that holds it.
  private let token: SecretToken

  init(console: HostConsole, request: Request, context: PageContext) {
    (self.console, self.request, self.context) = (console, request, context)
    posted = Submission(request)
    token = request.cookie(.entrance).flatMap { SecretToken($0) } ?? SecretToken()
  }

  func respond(at route: ConsoleRoute?) throws -> Response {
    let hasAccounts = try !console.accounts.emails().isEmpty
    let isWelcome = try route?.page == .welcome && console.accounts.isWelcome(route?.subject ?? "")
    guard let route, isWelcome || route.page == .login else {
      var response = Response.redirect(to: ConsoleRoute(.login).description)
      if let route, route.page != .welcome {
        response.set(.wanted, to: route.description, in: context)
      }
      if posted != nil, hasAccounts {
        let notice = "You were logged out, so that form was not saved. Log in, and send it again."
        response.set(.notice, to: notice, in: context)
      }
      return response
    }
    if let posted {
      try posted.checkToken(token.description, with: console.accounts)
      do {
        return try enter(posted, makingAccount: isWelcome)
      } catch {
        try posted.note(error)
      }
    }
    let form = Form(
      action: posted?.action ?? "enter", target: route.description, token: token.description,
      posted: posted)
    return isWelcome ? welcomePage(form) : loginPage(form, hasAccounts: hasAccounts)
  }

  private func enter(_ form: Submission, makingAccount: Bool) throws -> Response {
    let (email, password) = (form.text("email"), form.text("password"))
    if makingAccount { try console.accounts.addFirst(email, password: password) }
    let secret = try console.accounts.logIn(
      email, password: password, from: console.address(of: request), device: request.device)
    let wanted =
      makingAccount
      ? ConsoleRoute(.setup) : request.cookie(.wanted).flatMap(ConsoleRoute.init(path:))
    var response = Response.redirect(to: (wanted ?? ConsoleRoute(.today)).description)
    response.set(.session, to: secret.description, in: context)
    response.set(.wanted, to: nil, in: context)
    return response
  }

  private func loginPage(_ form: Form, hasAccounts: Bool) -> Response {
    let help: HTML =
      hasAccounts
      ? "Forgotten your password? Whoever runs the server can reset it with <code>staybnb hosts add</code>."
      : "There is no account yet. Open the link that <code>staybnb serve</code> printed when it started. After a week, restart it for a new one."
    return page(
      "Log in", form,
      """
      \(emailField(of: form))\(form.field("password", "Password", .password(isNew: false)))
      \(Form.submit("Log in"))<p class="soft">\(help)</p>
      """)
  }

  private func welcomePage(_ form: Form) -> Response {
    page(
      "Welcome", form,
      """
      <p class="soft">Make your account. You will use it to run your site from any browser.</p>
      \(emailField(of: form))\(form.newPassword("Password"))\(Form.submit("Make my account"))
      """)
  }

  private func emailField(of form: Form) -> HTML {
    form.field("email", "Email", .email, attributes: #"autocomplete="username""#)
  }

  private func page(_ title: String, _ form: Form, _ fields: HTML) -> Response {
    let body: HTML = """
      <main>
        <a class="brand" href="\(Route.explore)">\(context.logo)\
      <span><strong>\(context.catalog.name)</strong><small>Host console</small></span></a>
        <div class="panel"><h1>\(title)</h1>\(HTML.refusal(of: posted) ?? request.cookie(.notice).map(HTML.alert))\(form.html(fields))</div>
      </main>
      """
    var response = Response.html(
      ConsoleLayout.document(body, title: title, context: context, bodyClass: "entrance"),
      status: posted?.status ?? .ok)
    if response.status == .tooManyRequests {
      response.headers["Retry-After"] = "\(Int(HostAccounts.tryWindow))"
    }
    response.set(.notice, to: nil, in: context)
    response.set(.entrance, to: token.description, in: context)
    return response
  }
}

extension Request {
  /// Such as "Safari on iPhone". Each browser also claims to be those after it in the list.
  fileprivate var device: String {
    let agent = header("User-Agent") ?? ""
    let browsers = [
      ("Edg", "Edge"), ("Firefox", "Firefox"), ("FxiOS", "Firefox"), ("Chrom", "Chrome"),
      ("CriOS", "Chrome"), ("Safari", "Safari"),
    ]
    let system = ["iPhone", "iPad", "Android", "Windows", "Mac", "Linux"].first {
      agent.contains($0)
    }
    return (browsers.first { agent.contains($0.0) }?.1 ?? "A browser")
      + (system.map { " on \($0)" } ?? "")
  }
}
