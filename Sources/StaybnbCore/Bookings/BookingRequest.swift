import Foundation

/// What a guest confirms: a stay, its nights, who is coming and the total that they were shown.
public struct BookingRequest: Hashable, Sendable {
  /// The stay.
  public let listing: Listing.ID
  /// The nights.
  public let dates: StayDates
  /// Who is coming.
  public let party: Party
  /// The guest's name: one line of at most 200 characters.
  public let name: String
  /// Where the host can reach the guest.
  public let email: String
  /// The total that the guest agrees to. A booking is refused if the price differs.
  public let expectedTotal: Amount
  /// Where the host can call the guest.
  public let phone: String?
  /// What the guest writes to the host: at most 2,000 characters.
  public let message: String?
  /// Whether the caller understands ``Booking/stage``. Without that, a stay that has a further
  /// step, a cancellation policy or terms is refused.
  public var isStaged = false
  /// The ``BookingTerms/version`` that the guest was shown. A booking is refused if it differs.
  package var expectedTerms: String?

  /// Makes a request for a party of adults, with the same checks as for any party.
  public init(
    listing: Listing.ID, dates: StayDates, guests: Int, name: String, email: String,
    expectedTotal: Amount
  ) throws(StayError) {
    try self.init(
      listing: listing, dates: dates, party: Party(guests: guests), name: name, email: email,
      expectedTotal: expectedTotal)
  }

  /// Makes a request, without the spaces round its texts. Throws where one is unusable.
  public init(
    listing: Listing.ID, dates: StayDates, party: Party, name: String, email: String,
    phone: String? = nil, message: String? = nil, expectedTotal: Amount
  ) throws(StayError) {
    self.listing = listing
    self.dates = dates
    self.party = party
    self.name = try Self.checked(name: name)
    self.email = try Self.checked(email: email)
    self.phone = try Self.checked(phone: phone ?? "")
    self.message = try Self.checked(message: message ?? "")
    self.expectedTotal = expectedTotal
  }

  /// How many are coming, children included.
  public var guests: Int { party.guests }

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

  /// Nil for a blank. People write numbers in many ways, so it only asks for enough digits.
  package static func checked(phone: String) throws(StayError) -> String? {
    let phone = phone.trimmingCharacters(in: .whitespacesAndNewlines)
    guard !phone.isEmpty else { return nil }
    guard phone.unicodeScalars.count <= 40, phone.isPlainLine, phone.filter(\.isNumber).count >= 5
    else { throw StayError(.againstRules, GuestText.phoneIsUnusable, field: "phone") }
    return phone
  }

  /// Nil for a blank.
  package static func checked(message: String) throws(StayError) -> String? {
    guard let message = message.plainText(atMost: 2000) else {
      throw StayError(.againstRules, GuestText.messageIsUnusable, field: "message")
    }
    return message.isEmpty ? nil : message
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
    case listing, guests, children, pets, name, email, expectedTotal
    case phone, message, staged, expectedTerms
  }

  /// Reads a request, with the same checks as the memberwise initialiser.
  public init(from decoder: any Decoder) throws {
    let fields = try decoder.container(keyedBy: CodingKeys.self)
    guard let guests = try? fields.integer(.guests) else {
      throw StayError.invalid("guests", mustBe: "a whole number")
    }
    guard let total = try? fields.amount(.expectedTotal) else {
      throw StayError.invalid("expectedTotal", mustBe: "the quote's total, as a number")
    }
    try self.init(
      listing: fields.decode(Listing.ID.self, forKey: .listing), dates: StayDates(from: decoder),
      party: Party(
        guests: guests, children: fields.integer(.children) ?? 0, pets: fields.integer(.pets) ?? 0),
      name: fields.decode(String.self, forKey: .name),
      email: fields.decode(String.self, forKey: .email),
      phone: fields.decodeIfPresent(String.self, forKey: .phone),
      message: fields.decodeIfPresent(String.self, forKey: .message), expectedTotal: total)
    isStaged = try fields.decodeIfPresent(Bool.self, forKey: .staged) ?? false
    expectedTerms = try fields.decodeIfPresent(String.self, forKey: .expectedTerms)
  }

  /// Writes the request, with `checkIn` and `checkOut` among its fields.
  public func encode(to encoder: any Encoder) throws {
    try dates.encode(to: encoder)
    var fields = encoder.container(keyedBy: CodingKeys.self)
    try fields.encode(listing, forKey: .listing)
    try fields.encode(guests, forKey: .guests)
    if party.children != 0 { try fields.encode(party.children, forKey: .children) }
    if party.pets != 0 { try fields.encode(party.pets, forKey: .pets) }
    try fields.encode(name, forKey: .name)
    try fields.encode(email, forKey: .email)
    try fields.encode(expectedTotal, forKey: .expectedTotal)
    try fields.encodeIfPresent(phone, forKey: .phone)
    try fields.encodeIfPresent(message, forKey: .message)
    if isStaged { try fields.encode(true, forKey: .staged) }
    try fields.encodeIfPresent(expectedTerms, forKey: .expectedTerms)
  }
}
