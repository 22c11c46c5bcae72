import StaybnbCore
import StaybnbDatabase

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
  /// The whole body of a successful reply. Throws a ``FeedError``. With `isPublicOnly`, it connects
  /// to no address of this machine or of a private network, whatever the name or a redirect says.
  func download(_ address: FeedAddress, isPublicOnly: Bool) throws -> [UInt8]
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

extension Hashing {
  /// The SHA-256 of a text, in hexadecimal.
  package func digest(_ text: String) -> String {
    sha256(Array(text.utf8)).map(\.hexDigits).joined()
  }
}

/// Hashes passwords, slowly on purpose.
package protocol PasswordHashing: Hashing {
  /// The hash, with its salt and costs, as text.
  func hash(password: String) throws -> String
  func verify(password: String, against hash: String) throws -> Bool
}

/// Decodes and scales images. Each function throws a ``PhotoRefusal`` for a fault in the image, and
/// a `StayError` of the kind `unavailable` for any other.
package protocol PhotoResizing: Sendable {
  /// Reads only the header.
  func pixelCount(of bytes: [UInt8]) throws -> Int
  /// Decodes all of it, to see that it is not cut short.
  func checkIsWhole(_ bytes: [UInt8]) throws
  /// A copy at each of `PhotoName.sides`, the largest last. That is a PNG or a JPEG, as `kind` says.
  /// A file that is cut short gives what it has.
  func copies(of bytes: [UInt8], largestAs kind: PhotoName.Kind) throws
    -> [PhotoCopy]
}
