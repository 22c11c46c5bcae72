import HTTPServer
import StaybnbBackend
import StaybnbCore

/// Who can log in, and where they are logged in.
struct AccountsPage: ConsolePage {
  private let visit: ConsoleVisit

  init(_ visit: ConsoleVisit) {
    self.visit = visit
  }

  private var accounts: HostAccounts { visit.console.accounts }

  func show() throws -> Response {
    let people = try accounts.emails().map { email in
      let remove = visit.form("remove").button("Remove", ["email": email], label: "Remove \(email)")
      return HTML.item(email, end: email == visit.host.email ? .badge("You") : remove)
    }
    let sessions = try accounts.sessions().prefix(100).map { session in
      let end = visit.form("end").button(
        "End", ["session": session.id], label: "End the session in \(session.device)")
      return HTML.item(
        session.device, details: ["\(session.email) · logged in \(visit.text(session.startedAt))"],
        end: session.id == visit.host.session.id ? .badge("This one") : end)
    }
    let (add, change) = (visit.form("add"), visit.form("password"))
    let folds: HTML = """
      \(add.fold("Add an account", submit: "Add", "\(add.field("email", "Email", .email))\(add.newPassword("Their password"))"))
      \(change.fold("Change your password", submit: "Change it", "\(change.field("current", "Current password", .password(isNew: false)))\(change.newPassword("New password"))"))
      """
    return SettingsPage.layout(visit).page(
      """
      <div class="stack is-narrow">
      \(HTML.panel("Accounts", note: "Every account can do everything.", "\(HTML.items(people))<div>\(folds)</div>"))
      \(HTML.panel("Sessions", note: "End one to log that browser out.", .items(sessions)))
      </div>
      """)
  }

  func act(on form: Submission) throws -> Response {
    switch form.action {
    case "add":
      try accounts.add(form.text("email"), password: form.text("password"))
      return visit.done(
        "The account is made. Tell its owner the password, which they can then change.")
    case "remove":
      try accounts.remove(form.text("email"))
      return visit.done("The account is removed, and logged out everywhere.")
    case "password":
      try accounts.changePassword(
        of: visit.host, from: form.text("current"), to: form.text("password"),
        address: visit.console.address(of: visit.request))
      return visit.done("Your password is changed, and your other sessions have ended.")
    case "end":
      try accounts.endSession(form.text("session"))
      return visit.done("That session has ended.")
    case "logOut":
      try accounts.endSession(visit.host.session.id)
      var response = Response.redirect(to: ConsoleRoute(.login).description)
      response.set(.session, to: nil, in: visit.context)
      return response
    default: throw form.unknownAction
    }
  }
}
