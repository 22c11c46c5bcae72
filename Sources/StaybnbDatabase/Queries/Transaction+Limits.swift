import Foundation

/// One thing that a network address was allowed to do.
package struct Admission: Hashable, Sendable {
  /// Each has a limit of its own.
  package enum Purpose: String, Sendable {
    case booking, links
  }

  package let time: Date
  package let nights: Int

  package init(time: Date, nights: Int) {
    self.time = time
    self.nights = nights
  }
}

/// What servers share for a while: the `admissions` that rate limits count, and `leases`.
extension Transaction {
  /// The oldest first.
  package func admissions(to purpose: Admission.Purpose, of address: String, after time: Date)
    throws -> [Admission]
  {
    try all(
      """
      SELECT admitted_at, nights FROM admissions
      WHERE address = \(address) AND purpose = \(purpose) AND admitted_at > \(time)
      ORDER BY admitted_at
      """
    ) { try Admission(time: $0["admitted_at"], nights: $0["nights"]) }
  }

  package func add(_ admission: Admission, to purpose: Admission.Purpose, of address: String) throws
  {
    try run(
      """
      INSERT INTO admissions (address, purpose, admitted_at, nights)
      VALUES (\(address), \(purpose), \(admission.time), \(admission.nights))
      """)
  }

  /// Takes a name until `end`, and returns true, unless its last lease still runs at `time`.
  package func takeLease(_ name: String, at time: Date, until end: Date) throws -> Bool {
    try run(
      """
      INSERT INTO leases (name, ends_at) VALUES (\(name), \(end))
      \(.onConflict("name", replace: ["ends_at"])) WHERE leases.ends_at <= \(time)
      """) > 0
  }

  package func isLeased(_ name: String, at time: Date) throws -> Bool {
    try exists("SELECT 1 FROM leases WHERE name = \(name) AND ends_at > \(time)")
  }

  /// Whether ``remove(admissionsUntil:leasesUntil:)`` has anything to do.
  package func has(admissionsUntil old: Date, leasesUntil now: Date) throws -> Bool {
    try exists("SELECT 1 FROM admissions WHERE admitted_at <= \(old)")
      || exists("SELECT 1 FROM leases WHERE ends_at <= \(now)")
  }

  package func remove(admissionsUntil old: Date, leasesUntil now: Date) throws {
    try run("DELETE FROM admissions WHERE admitted_at <= \(old)")
    try run("DELETE FROM leases WHERE ends_at <= \(now)")
  }
}

extension Admission.Purpose: StoredAsText {}
