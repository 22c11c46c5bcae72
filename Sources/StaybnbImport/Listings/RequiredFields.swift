import StaybnbCore

/// The fields whose faults cost a row.
struct RequiredFields {
  let sourceID: String?
  let title: String?
  let price: Amount
  let guests: Int?
  let point: (latitude: Double, longitude: Double)

  /// Throws a `RowProblem` for the first fault.
  init(_ record: ListingRecord) throws {
    func read<Value>(_ field: ListingField, _ fault: String, _ parse: (String) -> Value?) throws
      -> Value?
    {
      guard let value = record[field] else { return nil }
      guard let parsed = value.text.flatMap(parse) else {
        throw RowProblem(fault, value: value.text)
      }
      return parsed
    }
    func degrees(upTo limit: Double) -> (String) -> Double? {
      { NumberText.double($0).flatMap { abs($0) <= limit ? $0 : nil } }
    }

    let badPrice = "the price is not an amount such as 1250.50"
    guard let price = try read(.pricePerNight, badPrice, NumberText.amount) else {
      throw RowProblem("the price is empty")
    }
    guard price > 0 else { throw RowProblem("the price is zero") }
    guard price <= Listing.Limits.price else {
      throw RowProblem("the price is over \(Listing.Limits.price)", value: price.description)
    }
    self.price = price

    let latitude = try read(
      .latitude, "the latitude is not a number from -90 to 90", degrees(upTo: 90))
    let longitude = try read(
      .longitude, "the longitude is not a number from -180 to 180", degrees(upTo: 180))
    guard let latitude, let longitude else { throw RowProblem("a coordinate is empty") }
    point = (latitude, longitude)

    guests = try read(.guests, Self.badGuests) {
      NumberText.integer($0).flatMap { Listing.Limits.guests.contains($0) ? $0 : nil }
    }
    sourceID = try read(.id, "the id is not text or a number") { $0.trimmed }
    title = try read(.title, "the title is not text") { $0 }
  }

  private static let badGuests =
    "the number of guests is not a whole number from 1 to \(Listing.Limits.guests.upperBound)"
}
