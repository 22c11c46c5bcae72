import Foundation
import StaybnbCore
import StaybnbDatabase
import Testing

/// What format 2 adds to ``FixtureCatalog`` for the console: accounts, copies of photos, uploads
/// and limits.
struct FixtureConsole {
  static let appearance: [Appearance.Field: String] = [
    .logo: FixtureCatalog.photoName.address, .accent: "#aa3300", .introduction: "By the fjørd.",
    .privacy: "We keep little.\n\nAsk us.",
  ]
  private static let time = Date(timeIntervalSince1970: 1_798_799_400)

  let account = HostAccount(email: "host@example.com", passwordHash: "$argon2id$v=19$stand-in")
  let session = HostSession(
    id: "5e55", email: "host@example.com", device: "Safari on iPhone", startedAt: time,
    seenAt: time + 3600)
  let copy = PhotoCopy(side: 400, kind: .webp, bytes: [1, 2, 3])
  let admission = Admission(time: time, nights: 3)
  let upload: SecretToken

  init() throws {
    upload = try #require(SecretToken(String(repeating: "e1", count: 16)))
  }

  func write(to transaction: Transaction) throws {
    try transaction.save(account)
    try transaction.add(session)
    try transaction.addLoginAttempt(
      account: "who", address: "whence", at: Self.time, forgetting: .distantPast)
    try transaction.save([copy], of: FixtureCatalog.photoName, problem: "damaged")
    try transaction.addUpload([4, 5], named: "huts.csv", as: upload, at: Self.time)
    try transaction.add(admission, to: .booking, of: "whence")
    _ = try transaction.takeLease("welcome", at: Self.time, until: Self.time + 60)
  }
}
