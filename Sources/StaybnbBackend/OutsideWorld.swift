/// The services that a server has been given secrets for.
package struct Providers: Sendable {
  package var mail: (any Mailing)?
  package var cards: (any CardProcessing)?

  package init(mail: (any Mailing)? = nil, cards: (any CardProcessing)? = nil) {
    self.mail = mail
    self.cards = cards
  }
}

/// Why a call to a mail server or to Stripe did not work. It holds no secret.
package struct ProviderFailure: Error, CustomStringConvertible {
  package enum Kind: Sendable {
    /// No answer came, so it may have worked.
    case unanswered
    /// The same call may work later, as once the host has mended a password.
    case temporary
    /// The same call will never work.
    case refused
  }

  package let kind: Kind
  package let description: String

  package init(_ kind: Kind, _ description: String) {
    self.kind = kind
    self.description = description
  }
}

/// Fetches what other sites publish.
package protocol Downloading: Sendable {
  /// The whole body of a successful reply. Throws a ``FeedError``.
  func download(_ address: FeedAddress) throws -> [UInt8]
}

/// Reads iCalendar. Each function throws a ``FeedError`` where the text is not a whole calendar,
/// or has more repeats than can be followed.
package protocol CalendarParsing: Sendable {
  func takenRuns(in bytes: [UInt8], reading: FeedReading) throws -> TakenRuns
  func takenRuns(inFile path: String, reading: FeedReading) throws -> TakenRuns
}

/// Computes cryptographic hashes.
package protocol Hashing: Sendable {
  func sha256(_ bytes: [UInt8]) -> [UInt8]
}
