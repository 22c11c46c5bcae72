import Foundation

/// Another site's calendar, whose events block nights of one stay.
package struct Feed: Hashable, Sendable {
  /// How the latest attempt to read it went.
  package struct Attempt: Hashable, Sendable {
    package let time: Date
    /// Why it failed; nil where it worked.
    package let problem: String?

    package init(time: Date, problem: String?) {
      self.time = time
      self.problem = problem
    }
  }

  /// A choice of the host's about how one feed is read. Each can leave more nights open.
  package enum Option: String, CaseIterable, Sendable {
    /// Events that cannot be understood are left out, where they would make the calendar bad.
    case skipUnreadable = "skip-unreadable"
    /// Events that are marked as free block nothing.
    case ignoreFree = "ignore-free"
    /// Airbnb's "Not available" events block nothing.
    case ignoreNotAvailable = "ignore-not-available"
  }

  package static let expectedName = "1 to 40 small letters, digits and dashes, such as airbnb"

  package let stay: Listing.ID
  package let name: String
  /// A secret. Nil where the calendar came from a file.
  package let address: String?
  package var options: Set<Option>
  package var lastAttempt: Attempt
  /// How many attempts in a row have failed.
  package var failures: Int
  /// When a server is to read it again. Only a feed that was added in the console has one.
  package var refreshAt: Date?

  package init(
    stay: Listing.ID, name: String, address: String?, options: Set<Option> = [],
    lastAttempt: Attempt, failures: Int = 0, refreshAt: Date? = nil
  ) {
    self.stay = stay
    self.name = name
    self.address = address
    self.options = options
    self.lastAttempt = lastAttempt
    self.failures = failures
    self.refreshAt = refreshAt
  }

  /// Whether `text` can name a feed, and so stand in an address as it is.
  package static func isName(_ text: String) -> Bool {
    (1...40).contains(text.utf8.count)
      && text.unicodeScalars.allSatisfy { "a"..."z" ~= $0 || "0"..."9" ~= $0 || $0 == "-" }
  }
}
