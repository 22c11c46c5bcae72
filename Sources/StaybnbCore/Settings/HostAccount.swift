import Foundation

/// Someone who may use the console. All accounts have the same rights.
package struct HostAccount: Hashable, Sendable {
  /// In lower case.
  package let email: String
  /// An Argon2id hash, with its salt and costs.
  package let passwordHash: String

  package init(email: String, passwordHash: String) {
    self.email = email
    self.passwordHash = passwordHash
  }
}

/// One browser in which a host is logged in.
package struct HostSession: Hashable, Sendable {
  /// The hash of the secret that the browser holds. It opens nothing.
  package let id: String
  package let email: String
  /// Such as "Safari on iPhone".
  package let device: String
  package let startedAt: Date
  /// When it was last used, to within an hour.
  package var seenAt: Date

  package init(id: String, email: String, device: String, startedAt: Date, seenAt: Date) {
    self.id = id
    self.email = email
    self.device = device
    self.startedAt = startedAt
    self.seenAt = seenAt
  }
}
