import StaybnbCore

/// The fields whose faults cause a row to be skipped.
struct RequiredFields {
  let sourceID: String?
  let title: String?
  let price: Amount
  let guests: Int?
  let point: (latitude: Double, longitude: Double)
  /// Leaving out faulty rates would sell nights at the wrong price. Empty ones clear those stored.
  let rates: Rates?

  /// Throws one `RowProblem` that names every fault.
  init(_ record: ListingRecord) throws {
    var reader = Reader(record: record)
    let price = reader.price()
    let point = reader.point()
    guests = reader.read(.guests, mustBe: ListingField.guests.expectation) {
      NumberText.integer($0).flatMap { ListingField.guests.allows($0) ? $0 : nil }
    }
    sourceID = reader.read(.id, mustBe: "text or a number") { $0.trimmed }
    title = reader.read(.title, mustBe: "text") { $0 }
    rates = try reader.rates()
    guard let price, let point, reader.faults.isEmpty else { throw RowProblem(all: reader.faults) }
    self.price = price
    self.point = point
  }

  /// Reads a row, and goes on after a fault so as to find the others.
  private struct Reader {
    let record: ListingRecord
    var faults: [RowProblem] = []

    /// Nil where the row lacks the field, or where it is faulty, which is noted.
    mutating func read<Value>(
      _ field: ListingField, mustBe expectation: @autoclosure () -> String,
      parse: (String) -> Value?
    ) -> Value? {
      guard let value = record[field] else { return nil }
      if let parsed = value.text.flatMap(parse) { return parsed }
      let reason = "the \(field.label.lowercased()) is not \(expectation())"
      faults.append(RowProblem(reason, value: value.text))
      return nil
    }

    mutating func price() -> Amount? {
      let price = read(
        .pricePerNight, mustBe: "an amount such as 1250.50", parse: NumberText.amount)
      if !record.has(.pricePerNight) {
        faults.append(RowProblem("the price is empty"))
      } else if price == 0 {
        faults.append(RowProblem("the price is zero"))
      } else if let price, !ListingField.pricePerNight.allows(price) {
        faults.append(RowProblem("the price is over \(Listing.largestPrice)", value: "\(price)"))
      }
      return price
    }

    mutating func point() -> (latitude: Double, longitude: Double)? {
      let (latitude, longitude) = (degrees(.latitude), degrees(.longitude))
      if !record.has(.latitude) || !record.has(.longitude) {
        faults.append(RowProblem("a coordinate is empty"))
      }
      guard let latitude, let longitude else { return nil }
      return (latitude, longitude)
    }

    mutating func rates() throws -> Rates? {
      do {
        return try record[.rates].map(Rates.init(row:))
      } catch let problem as RowProblem {
        faults.append(problem)
        return nil
      }
    }

    private mutating func degrees(_ field: ListingField) -> Double? {
      read(field, mustBe: field.expectation) {
        NumberText.double($0).flatMap { field.allows($0) ? $0 : nil }
      }
    }
  }
}
