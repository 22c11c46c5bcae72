import StaybnbCore
import StaybnbDatabase

/// Who may book and how, and what is kept about guests.
extension HostService {
  /// Removes a guest from bookings, history and mail, and returns their bookings as they then are.
  package func erase(email: String) throws -> [BookingRecord] {
    let email = try BookingRequest.checked(email: email)
    return try erase { transaction in
      try transaction.eraseTraces(ofEmail: email)
      return try transaction.records(email: email)
    }
  }

  /// The same for one booking, whose guest may have given no address.
  package func erase(reference: String) throws -> [BookingRecord] {
    try erase { try [$0.existingRecord(reference: reference)].filter { !$0.isErased } }
  }

  private func erase(_ find: (Transaction) throws -> [BookingRecord]) throws -> [BookingRecord] {
    let erased = try database.write { transaction in
      try find(transaction).map { record in
        try transaction.change(record, by: .host, at: clock) { try $0.erase() }.record
      }
    }
    try database.discardOldVersions()
    return erased
  }

  package func barredAddresses() throws -> [String] {
    try database.read { try $0.barredAddresses() }
  }

  package func isBarred(_ email: String) throws -> Bool {
    try database.read { try $0.isBarred(mailbox(of: email)) }
  }

  /// Refuses or allows an address's new bookings. Returns whether that changed anything.
  @discardableResult
  package func setBarred(_ isBarred: Bool, email: String) throws -> Bool {
    let email = mailbox(of: try BookingRequest.checked(email: email))
    return try database.write { try $0.setBarred(isBarred, email) }
  }

  /// A stay's own mode, or nil where it follows the site's.
  package func bookingMode(of stay: Listing.ID) throws -> BookingSettings.Mode? {
    try database.read { try $0.bookingMode(of: stay) }
  }

  package func setBookingMode(_ mode: BookingSettings.Mode?, of stay: Listing.ID) throws {
    try database.write { try $0.setBookingMode(mode, of: stay) }
  }
}
