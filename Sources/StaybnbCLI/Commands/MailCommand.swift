import Foundation
import StaybnbBackend
import StaybnbCore
import StaybnbServer
import StaybnbServices

/// `staybnb mail`
enum MailCommand {
  private static let recipient = Parameter<[String]>.operands(
    "EMAIL", .text, count: 0...1, help: "Where to send it (default: the --notify address)")

  static let command = Command(
    "mail", summary: "Send a test message, and list the email that has not gone out",
    subcommands: [test, list, retry, discard])

  private static let test = Command(
    "test", summary: "Send a test message now, through the mail server in STAYBNB_SMTP_URL",
    parameters: [recipient, SharedParameters.database],
    examples: ["staybnb mail test", "staybnb mail test me@example.com"]
  ) { arguments in
    let host = try arguments.existingHost()
    guard let mailer = try Providers(environment: ProcessInfo.processInfo.environment).mail else {
      throw StayError(.againstRules, "there is no mail server: set STAYBNB_SMTP_URL")
    }
    let sender = MailSender(
      host: host, mailer: mailer, origin: SharedParameters.defaultSite, layout: MailLayout.body)
    let address = try sender.sendTest(to: arguments[recipient].first)
    try Console.print("The mail server has taken a test message for \(address.printable).")
  }

  private static let list = Command(
    "list", summary: "List the email that is waiting or has failed, and why",
    parameters: [SharedParameters.database], examples: ["staybnb mail list"]
  ) { arguments in
    let host = try arguments.existingHost()
    let (outbox, zone) = try (host.outbox(), host.settings().effectiveTimeZone)
    let table = TextTable(columns: [
      ("WRITTEN", outbox.map { $0.createdAt.text(in: zone) }), ("TO", outbox.map(\.recipient)),
      ("TRIES", outbox.map { "\($0.attempts)" }),
      ("NEXT TRY", outbox.map { $0.dueAt?.text(in: zone) ?? "never" }),
      ("SUBJECT", outbox.map(\.letter.subject)), ("PROBLEM", outbox.map(\.problem)),
    ])
    try table.print(orNote: "No email is waiting.")
  }

  private static let retry = Command(
    "retry", summary: "Have the server try every failed message again now",
    parameters: [SharedParameters.database], examples: ["staybnb mail retry"]
  ) { arguments in
    let count = try arguments.existingHost().retryMail()
    try Console.print("The server will try \(Wording.count(count, "message")) again.")
  }

  private static let discard = Command(
    "discard", summary: "Drop the messages that the mail server has refused for good",
    parameters: [SharedParameters.database], examples: ["staybnb mail discard"]
  ) { arguments in
    let count = try arguments.existingHost().discardRefusedMail()
    try Console.print("Dropped \(Wording.count(count, "message")).")
  }
}
