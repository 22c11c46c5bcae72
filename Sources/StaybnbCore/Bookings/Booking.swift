import Foundation

/// A booking as the guest agreed to it, or as the host has since moved it. Later changes to the stay
/// or its prices alter only its ``arrival``.
public struct Booking: Hashable, Sendable, Identifiable {
  /// Whether it still holds its nights.
  public enum Status: String, Sendable, Codable {
    /// The nights are the guest's, or are held while the booking waits.
    case confirmed
    /// The nights were given back.
    case cancelled
  }

  /// The secret with which the guest reads and cancels it.
  public package(set) var token: SecretToken
  /// Eight letters and digits by which guest and host can speak of it. It opens nothing.
  public let reference: String
  /// Whether it still holds its nights.
  public var status: Status {
    didSet { if status != oldValue, status != stage.status { stage = Stage(status) } }
  }
  /// How far it has come.
  public package(set) var stage: Stage
  /// The stay, which may since have left the catalogue.
  public package(set) var listing: Listing.ID
  /// The stay's title when it was booked.
  public package(set) var title: String
  /// The stay's location when it was booked.
  public package(set) var location: String?
  /// The nights.
  public package(set) var dates: StayDates
  /// The guest's name.
  public package(set) var name: String
  /// The guest's email address. It is empty where the host entered none, or it has been erased.
  public package(set) var email: String
  /// The guest's phone number, if they gave one.
  public package(set) var phone: String?
  /// What the guest wrote to the host, as plain text.
  public package(set) var message: String?
  /// The party's size and the price, line by line.
  public package(set) var quote: Quote
  /// The day on which it was made, in the catalogue's time zone.
  public let bookedOn: Day
  /// Nil where the host gives no such details, or the booking is not confirmed or is over.
  public package(set) var arrival: Arrival?
  /// When a booking that is waiting gives its nights back.
  public package(set) var expiresAt: Date?
  /// What happens next to a booking that is waiting, in words for the guest.
  public package(set) var nextStep: String?
  /// Nil where the site keeps no account of this booking's money.
  public package(set) var payment: Payment?
  /// The page on which to pay by card, while a payment is due. It is as secret as the token.
  public package(set) var paymentURL: URL?
  /// What the guest agreed to besides the price.
  package var terms = BookingTerms()
  /// How often the host has moved it.
  package var moves = 0

  /// Makes the record that a ``StayService`` returns. It checks nothing and holds no nights.
  public init(
    token: SecretToken, reference: String, status: Status, listing: Listing.ID, title: String,
    location: String?, dates: StayDates, name: String, email: String, quote: Quote, bookedOn: Day
  ) {
    self.token = token
    self.reference = reference
    self.status = status
    stage = Stage(status)
    self.listing = listing
    self.title = title
    self.location = location
    self.dates = dates
    self.name = name
    self.email = email
    self.quote = quote
    self.bookedOn = bookedOn
  }

  /// The token.
  public var id: SecretToken { token }

  /// Whether the guest can cancel it: up to and including the day of arrival.
  public func canBeCancelled(on today: Day) -> Bool {
    status == .confirmed && today <= dates.checkIn
  }
}

extension Booking: Codable {
  private enum CodingKeys: String, CodingKey {
    case token, reference, status, listing, title, location, name, email, bookedOn, arrival
    case stage, phone, message, expiresAt, nextStep, payment, terms, moves
    case paymentURL = "paymentUrl"
  }

  /// Reads a booking that has its dates' and its quote's fields among its own.
  public init(from decoder: any Decoder) throws {
    let fields = try decoder.container(keyedBy: CodingKeys.self)
    func value<Value: Decodable>(_ key: CodingKeys) throws -> Value {
      try fields.decode(Value.self, forKey: key)
    }
    try self.init(
      token: value(.token), reference: value(.reference), status: value(.status),
      listing: value(.listing), title: value(.title),
      location: fields.decodeIfPresent(String.self, forKey: .location),
      dates: StayDates(from: decoder), name: value(.name), email: value(.email),
      quote: Quote(from: decoder), bookedOn: value(.bookedOn))
    func optional<Value: Decodable>(_ key: CodingKeys) throws -> Value? {
      try fields.decodeIfPresent(Value.self, forKey: key)
    }
    arrival = try optional(.arrival)
    stage = try optional(.stage) ?? stage
    (phone, message, nextStep) = try (optional(.phone), optional(.message), optional(.nextStep))
    expiresAt = try optional(.expiresAt).flatMap { try? Date($0, strategy: .iso8601) }
    payment = try optional(.payment)
    // The app opens it, so a server must not be able to name another app's scheme.
    paymentURL = try optional(.paymentURL).flatMap { URL(string: $0) }
      .flatMap { ["http", "https"].contains($0.scheme) ? $0 : nil }
    terms = try optional(.terms) ?? terms
    moves = try fields.integer(.moves) ?? 0
  }

  /// Writes the booking with its dates' and its quote's fields among its own.
  public func encode(to encoder: any Encoder) throws {
    try dates.encode(to: encoder)
    try quote.encode(to: encoder)
    var fields = encoder.container(keyedBy: CodingKeys.self)
    try fields.encode(token, forKey: .token)
    try fields.encode(reference, forKey: .reference)
    try fields.encode(status, forKey: .status)
    try fields.encode(listing, forKey: .listing)
    try fields.encode(title, forKey: .title)
    try fields.encodeIfPresent(location, forKey: .location)
    try fields.encode(name, forKey: .name)
    try fields.encode(email, forKey: .email)
    try fields.encode(bookedOn, forKey: .bookedOn)
    try fields.encodeIfPresent(arrival, forKey: .arrival)
    try fields.encode(stage, forKey: .stage)
    try fields.encodeIfPresent(phone, forKey: .phone)
    try fields.encodeIfPresent(message, forKey: .message)
    try fields.encodeIfPresent(expiresAt?.formatted(.iso8601), forKey: .expiresAt)
    try fields.encodeIfPresent(nextStep, forKey: .nextStep)
    try fields.encodeIfPresent(payment, forKey: .payment)
    try fields.encodeIfPresent(paymentURL?.absoluteString, forKey: .paymentURL)
    if terms != BookingTerms() { try fields.encode(terms, forKey: .terms) }
    if moves > 0 { try fields.encode(moves, forKey: .moves) }
  }
}
