import Foundation
import StaybnbCore

/// What is kept about guests beside their bookings: `booking_events`, `barred_addresses` and
/// `link_requests`.
extension Transaction {
  /// The oldest first.
  package func history(of reference: String) throws -> [BookingEvent] {
    try all("SELECT * FROM booking_events WHERE booking = \(reference) ORDER BY number") { row in
      try BookingEvent(
        time: row["happened_at"], actor: row["actor"], text: row["what"], words: row["words"])
    }
  }

  package func add(_ events: [BookingEvent], to reference: String) throws {
    try insert(
      events, into: "booking_events",
      [
        Column("booking") { _ in reference }, Column("happened_at") { $0.time },
        Column("actor") { $0.actor }, Column("what") { $0.text }, Column("words") { $0.words },
      ])
  }

  /// Removes the free text of a booking's history, and the mail about it.
  package func eraseTraces(of reference: String) throws {
    try run("UPDATE booking_events SET words = NULL WHERE booking = \(reference)")
    try run("DELETE FROM outbox WHERE booking = \(reference)")
  }

  /// Removes the lists of links that wait to go to an address, and its request for one.
  package func eraseTraces(ofEmail email: String) throws {
    try run("DELETE FROM outbox WHERE booking IS NULL AND lower(recipient) = \(lowered: email)")
    try run("DELETE FROM link_requests WHERE email = \(lowered: email)")
  }

  // MARK: Barred addresses

  package func barredAddresses() throws -> [String] {
    try all("SELECT email FROM barred_addresses ORDER BY email") { try $0["email"] }
  }

  package func isBarred(_ email: String) throws -> Bool {
    try exists("SELECT 1 FROM barred_addresses WHERE email = \(email)")
  }

  /// Returns whether that changed anything.
  package func setBarred(_ isBarred: Bool, _ email: String) throws -> Bool {
    try run(
      isBarred
        ? "INSERT INTO barred_addresses (email) VALUES (\(email)) ON CONFLICT DO NOTHING"
        : "DELETE FROM barred_addresses WHERE email = \(email)") > 0
  }

  // MARK: Requests for links

  /// Does nothing where the address has asked already.
  package func addLinkRequest(from email: String, at time: Date) throws {
    try run(
      """
      INSERT INTO link_requests (email, asked_at, is_answered)
      VALUES (\(lowered: email), \(time), FALSE) ON CONFLICT DO NOTHING
      """)
  }

  /// Whether ``takeLinkRequests(forgettingThoseBefore:)`` has anything to do.
  package func hasLinkRequests(newOrBefore time: Date) throws -> Bool {
    try exists("SELECT 1 FROM link_requests WHERE NOT is_answered OR asked_at < \(time)")
  }

  /// The addresses that have not been answered, which now count as answered.
  package func takeLinkRequests(forgettingThoseBefore time: Date) throws -> [String] {
    let emails: [String] = try all(
      "UPDATE link_requests SET is_answered = TRUE WHERE NOT is_answered RETURNING email"
    ) { try $0["email"] }
    try run("DELETE FROM link_requests WHERE asked_at < \(time)")
    return emails
  }
}

extension BookingEvent.Actor: StoredAsText {}
