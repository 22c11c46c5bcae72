import Foundation
import StaybnbCore

/// Reads the fields that a stay can do without. A faulty one is left out, with a warning.
struct OptionalFields {
  let record: ListingRecord
  let notes: RowNotes

  func text(_ field: ListingField) -> String? {
    scalar(field, mustBe: "text") { $0 }
  }

  func integer(_ field: ListingField, in range: ClosedRange<Int>) -> Int? {
    scalar(field, mustBe: "a whole number from \(range.lowerBound) to \(range.upperBound)") {
      NumberText.integer($0).flatMap { range.contains($0) ? $0 : nil }
    }
  }

  func number(_ field: ListingField, upTo limit: Double) -> Double? {
    scalar(field, mustBe: "a number from 0 to \(Wording.decimal(limit))") {
      Self.number($0, upTo: limit)
    }
  }

  func amount(_ field: ListingField, upTo limit: Amount) -> Amount? {
    scalar(field, mustBe: "an amount from 0 to \(limit)") {
      NumberText.amount($0).flatMap { $0 <= limit ? $0 : nil }
    }
  }

  /// Leaving out a very long minimum would open the stay to single nights, so it is lowered.
  var minNights: Int? {
    let range = Listing.Limits.minNights
    guard let text = record[.minNights]?.text,
      NumberText.double(text) ?? 0 > Double(range.upperBound)
    else { return integer(.minNights, in: range) }
    notes.warn("minNights was lowered to its limit of \(range.upperBound)", value: text)
    return range.upperBound
  }

  /// A list of texts, each made one line.
  func lines(_ field: ListingField) -> [String]? {
    list(field, fault: "an item of \(field) is not text, and was left out") {
      $0.text.map { $0.singleLine.trimmed }
    }?.filter { !$0.isEmpty }
  }

  var photos: [URL]? {
    list(.photos, fault: "a photo is not an http or https address, and was left out") {
      $0.text.flatMap { URL(string: $0.trimmed) }.flatMap { Listing.isPhotoAddress($0) ? $0 : nil }
    }
  }

  var reviews: [Review]? {
    list(.reviews, fault: "a review has no text, and was left out") { review in
      guard let text = review["text"]?.text else { return nil }
      return Review(
        author: review["author"]?.text,
        date: scalar(review["date"], "a review's date", mustBe: "YYYY-MM-DD") { Day($0) },
        rating: scalar(review["rating"], "a review's rating", mustBe: "from 0 to 5") {
          Self.number($0, upTo: Listing.Limits.rating.upperBound)
        },
        text: text)
    }
  }

  /// What the row leaves out is taken from `stored`, if that is the same host.
  func host(stored: Listing.Host?) -> Listing.Host? {
    guard let value = record[.host] else { return nil }
    guard let name = scalar(value["name"] ?? value, "host", mustBe: "a name", { $0 }) else {
      return nil
    }
    var host = stored.flatMap { $0.name == name ? $0 : nil } ?? Listing.Host(name: name)
    let since = scalar(value["since"], "the host's since", mustBe: "a year") {
      NumberText.integer($0).flatMap { (1...9999).contains($0) ? $0 : nil }
    }
    host.since = since ?? host.since
    if case .bool(let isSuperhost) = value["isSuperhost"] { host.isSuperhost = isSuperhost }
    return host
  }

  private static func number(_ text: String, upTo limit: Double) -> Double? {
    NumberText.double(text).flatMap { (0...limit).contains($0) ? $0 : nil }
  }

  private func scalar<Value>(
    _ field: ListingField, mustBe expectation: @autoclosure () -> String,
    _ parse: (String) -> Value?
  ) -> Value? {
    scalar(record[field], field.rawValue, mustBe: expectation(), parse)
  }

  private func scalar<Value>(
    _ value: JSONValue?, _ name: @autoclosure () -> String,
    mustBe expectation: @autoclosure () -> String, _ parse: (String) -> Value?
  ) -> Value? {
    guard let value else { return nil }
    if let parsed = value.text.flatMap(parse) { return parsed }
    notes.warn("\(name()) is not \(expectation()), and was left out", value: value.text)
    return nil
  }

  /// Nil also where every item is faulty, so that a stored list outlives a broken one.
  private func list<Item>(
    _ field: ListingField, fault: @autoclosure () -> String, _ parse: (JSONValue) -> Item?
  ) -> [Item]? {
    guard let value = record[field] else { return nil }
    guard let elements = value.elements else {
      notes.warn("\(field) is not a list, and was left out", value: value.text)
      return nil
    }
    let items = elements.compactMap { element in
      let item = parse(element)
      if item == nil { notes.warn(fault(), value: element.text) }
      return item
    }
    return items.isEmpty && !elements.isEmpty ? nil : items
  }
}
