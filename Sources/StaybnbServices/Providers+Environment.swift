import Foundation
import StaybnbBackend
import StaybnbCore

extension Providers {
  /// The mail server and the Stripe account that environment variables name. Throws where one is
  /// malformed, with a message that does not quote it.
  package init(environment: [String: String]) throws {
    func value(_ name: String) -> String? {
      let text = environment["STAYBNB_" + name]?.trimmingCharacters(in: .whitespacesAndNewlines)
      return text?.isEmpty == false ? text : nil
    }
    try self.init(
      mail: value("SMTP_URL").map { try SMTPMailer(url: $0, certificates: value("SMTP_CA")) },
      cards: value("STRIPE_KEY").map {
        try StripeClient(
          key: $0, webhookSecret: value("STRIPE_WEBHOOK_SECRET"), address: value("STRIPE_API"))
      })
  }
}

extension URLComponents {
  /// Whether what is sent to it stays on this machine.
  package var isLoopback: Bool {
    var address = in_addr()
    let host = host?.lowercased() ?? ""
    return ["localhost", "::1", "[::1]"].contains(host)
      || (inet_pton(AF_INET, host, &address) == 1 && address.s_addr.bigEndian >> 24 == 127)
  }
}
