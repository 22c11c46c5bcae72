import Foundation

/// What a guest confirms: a stay, its nights, who is coming and the total that they were shown.
public struct BookingRequest: Hashable, Sendable {
  /// The stay.
  public let listing: Listing.ID
  /// The nights.
  public let dates: StayDates
  /// How many are coming.
  public let guests: Int
  /// The guest's name: one line of at most 200 characters.
  public let name: String
  /// Where the host can reach the guest.
  public let email: String
  /// The total that the guest agrees to. A booking is refused if the price differs.
  public let expectedTotal: Amount

  /// Makes a request, without the spaces round `name` and `email`. Throws where either is unusable.
  public init(
    listing: Listing.ID, dates: StayDates, guests: Int, name: String, email: String,
    expectedTotal: Amount
  ) throws(StayError) {
    self.listing = listing
    self.dates = dates
    self.guests = guests
    self.name = try Self.checked(name: name)
    self.email = try Self.checked(email: email)
    self.expectedTotal = expectedTotal
  }

  package static func checked(name: String) throws(StayError) -> String {
    let name = name.trimmingCharacters(in: .whitespacesAndNewlines)
    guard !name.isEmpty else {
      throw StayError(.againstRules, GuestText.nameIsMissing, field: "name")
    }
    guard name.unicodeScalars.count <= 200, name.isPlainLine else {
      throw StayError(.againstRules, GuestText.nameIsUnusable, field: "name")
    }
    return name
  }

  package static func checked(email: String) throws(StayError) -> String {
    let email = email.trimmingCharacters(in: .whitespacesAndNewlines)
    let halves = email.unicodeScalars.split(separator: "@", omittingEmptySubsequences: false)
    let words = halves.map { $0.split(separator: ".", omittingEmptySubsequences: false) }
    let hasStray = email.unicodeScalars.contains {
      $0.properties.isWhitespace || #"<>()[],;:"\"#.unicodeScalars.contains($0)
    }
    guard email.utf8.count <= 254, email.isPlainLine, !hasStray, words.count == 2,
      words[1].count >= 2, !words.joined().contains(where: \.isEmpty)
    else {
      throw StayError(.againstRules, GuestText.emailIsUnusable, field: "email")
    }
    return email
  }

  /// Throws where `key` cannot travel as an `Idempotency-Key` header.
  package static func check(key: String) throws(StayError) {
    guard (1...255).contains(key.utf8.count), key.utf8.allSatisfy({ 0x20...0x7E ~= $0 }) else {
      throw .invalid("Idempotency-Key", mustBe: "1 to 255 ASCII characters, such as a new UUID")
    }
  }
}

extension BookingRequest: Codable {
  private enum CodingKeys: CodingKey {
    case listing, guests, name, email, expectedTotal
  }

  /// Reads a request, with the same checks as the memberwise initialiser.
  public init(from decoder: any Decoder) throws {
    let fields = try decoder.container(keyedBy: CodingKeys.self)
    // Foundation reports a number such as 1.5 or 1e99 without saying whose it is.
    func number<Value: Decodable>(_ key: CodingKeys, mustBe expectation: String) throws -> Value {
      guard let value = try? fields.decode(Value.self, forKey: key) else {
        throw StayError.invalid(key.stringValue, mustBe: expectation)
      }
      return value
    }
    try self.init(
      listing: fields.decode(Listing.ID.self, forKey: .listing), dates: StayDates(from: decoder),
      guests: number(.guests, mustBe: "a whole number"),
      name: fields.decode(String.self, forKey: .name),
      email: fields.decode(String.self, forKey: .email),
      expectedTotal: number(.expectedTotal, mustBe: "the quote's total, as a number"))
  }

  /// Writes the request, with `checkIn` and `checkOut` among its fields.
  public func encode(to encoder: any Encoder) throws {
    try dates.encode(to: encoder)
    var fields = encoder.container(keyedBy: CodingKeys.self)
    try fields.encode(listing, forKey: .listing)
    try fields.encode(guests, forKey: .guests)
    try fields.encode(name, forKey: .name)
    try fields.encode(email, forKey: .email)
    try fields.encode(expectedTotal, forKey: .expectedTotal)
  }
}
