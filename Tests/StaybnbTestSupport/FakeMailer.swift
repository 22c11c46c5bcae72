import StaybnbBackend
import StaybnbCore

/// A mail server in memory. It is for one test at a time.
package final class FakeMailer: Mailing, @unchecked Sendable {
  package var received: [OutgoingMail] = []
  package var line = FakeLine()

  package init() {}

  package func send(_ mail: OutgoingMail) throws(ProviderFailure) {
    try line.carry { received.append(mail) }
  }

  /// What an address has been sent, the oldest first.
  package func letters(to recipient: String) -> [Letter] {
    received.map(\.queued).filter { $0.recipient == recipient }.map(\.letter)
  }
}
