/// A booking as the guest agreed to it. Later changes to the stay or its prices alter only its
/// ``arrival``.
public struct Booking: Hashable, Sendable, Identifiable {
  /// Whether it still holds its nights.
  public enum Status: String, Sendable, Codable {
    /// The nights are the guest's.
    case confirmed
    /// The nights were given back.
    case cancelled
  }

  /// The secret with which the guest reads and cancels it.
  public package(set) var token: SecretToken
  /// Eight letters and digits by which guest and host can speak of it. It opens nothing.
  public let reference: String
  /// Whether it still holds its nights.
  public var status: Status
  /// The stay, which may since have left the catalogue.
  public let listing: Listing.ID
  /// The stay's title when it was booked.
  public let title: String
  /// The stay's location when it was booked.
  public let location: String?
  /// The nights.
  public let dates: StayDates
  /// The guest's name.
  public let name: String
  /// The guest's email address.
  public let email: String
  /// The party's size and the price, line by line.
  public let quote: Quote
  /// The day on which it was made, in the catalogue's time zone.
  public let bookedOn: Day
  /// Nil where the host gives no such details, or the booking is cancelled or over.
  public package(set) var arrival: Arrival?

  /// Makes the record that a ``StayService`` returns. It checks nothing and holds no nights.
  public init(
    token: SecretToken, reference: String, status: Status, listing: Listing.ID, title: String,
    location: String?, dates: StayDates, name: String, email: String, quote: Quote, bookedOn: Day
  ) {
    self.token = token
    self.reference = reference
    self.status = status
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
  private enum CodingKeys: CodingKey {
    case token, reference, status, listing, title, location, name, email, bookedOn, arrival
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
    arrival = try fields.decodeIfPresent(Arrival.self, forKey: .arrival)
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
  }
}
