import HTTPServer
import StaybnbBackend
import StaybnbCore

/// What a tab of settings has besides its fields: the logo, the barred addresses, and the outbox.
struct SettingsExtras {
  let visit: ConsoleVisit
  let settings: CatalogSettings

  var html: HTML {
    get throws {
      switch visit.route.page {
      case .settings: logo
      case .termSettings: try barred
      case .mailSettings: try "\(test)\(outbox)"
      default: ""
      }
    }
  }

  func act(on form: Submission) throws -> Response {
    let service = visit.service
    switch form.action {
    case "logo":
      try service.setLogo(visit.prepare(photo: form.files("file")[0]))
      return visit.done("Your logo is on the site.")
    case "removeLogo":
      var change = CatalogSettings.Change()
      change.appearance = [.logo: ""]
      try service.changeSettings(change)
      return visit.done("The logo is removed.")
    case "bar", "unbar":
      try service.setBarred(form.action == "bar", email: form.text("email"))
      return visit.done(
        form.action == "bar" ? "That address can no longer book." : "That address can book again.")
    case "test":
      guard let mailer = visit.console.stays.providers.mail else {
        throw StayError(.againstRules, "there is no mail server to send it through")
      }
      let sender = MailSender(
        host: service, mailer: mailer, origin: visit.context.origin, layout: MailLayout.body)
      return visit.done(
        "The mail server has taken a test email for \(try sender.sendTest(to: form.text("email")))."
      )
    case "retry":
      return visit.done("\(Wording.count(try service.retryMail(), "email")) will be tried again.")
    case "discard":
      return visit.done("Dropped \(Wording.count(try service.discardRefusedMail(), "email")).")
    default: throw form.unknownAction
    }
  }

  private var logo: HTML {
    let form = visit.form("logo")
    let current = HTML.when(
      settings.appearance.logo != nil,
      #"<div class="buttons">\#(visit.context.logo)\#(visit.form("removeLogo").button("Remove the logo", style: "is-quiet"))</div>"#
    )
    let field = form.photoField(
      "Logo file", several: false, hint: "A square or wide PNG with a clear background works best.")
    return .panel(
      "Logo",
      "\(current)\(form.html("\(field)\(Form.submit("Upload the logo", style: ""))", hasFiles: true))"
    )
  }

  private var barred: HTML {
    get throws {
      let items = try visit.service.barredAddresses().map {
        HTML.item($0, end: visit.form("unbar").button("Allow", ["email": $0], label: "Allow \($0)"))
      }
      let form = visit.form("bar")
      return .panel(
        "Barred addresses", note: "They cannot make new bookings.",
        "\(HTML.items(items))\(form.fold("Bar an address", submit: "Bar", form.field("email", "Email", .email)))"
      )
    }
  }

  private var test: HTML {
    let form = visit.form("test", values: ["email": settings.bookings.notify ?? visit.host.email])
    return .panel(
      "Test email", note: "It uses the settings as they are saved.",
      form.html(
        "\(form.field("email", "Send it to", .email))\(Form.submit("Send a test email", style: ""))"
      ))
  }

  private var outbox: HTML {
    get throws {
      let failed = try visit.service.failedMail(limit: 50)
      return .when(
        failed.total > 0,
        .panel(
          "\(Wording.count(failed.total, "email")) not sent",
          """
          \(HTML.items(failed.items.map { $0.item(for: visit) }))
          <div class="buttons">\(visit.form("retry").button("Try again now"))\
          \(visit.form("discard").button("Drop those refused for good"))</div>
          """))
    }
  }
}

extension QueuedMail {
  func item(for visit: ConsoleVisit, at address: ConsoleRoute? = nil) -> HTML {
    .item(
      letter.subject, at: address, details: ["To \(recipient)", problem.map(HostWording.sentence)],
      end: .badge(dueAt.map { "Next try \(visit.text($0))" } ?? "Refused", .bad))
  }
}
