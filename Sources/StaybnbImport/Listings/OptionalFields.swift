import Foundation
import StaybnbCore

/// Reads the fields that a stay can do without. A faulty one is left out, with a warning.
struct OptionalFields {
  /// The others are read as required fields, or each in a way of its own.
  private static let plainFields = ListingField.allCases.filter { field in
    switch field.kind {
    case .text(let property): !property.isRequired
    case .count(let property, _): !property.isRequired
    case .measure(let property, _): !property.isRequired
    case .money(let property, _): !property.isRequired
    case .custom: false
    }
  }

  let record: ListingRecord
  let notes: RowNotes

  func text(_ field: ListingField) -> String? {
    scalar(field, mustBe: "text") { $0.cut(toFit: field, notes: notes) }
  }

  /// Copies every optional text, number and amount that the row gives.
  func copyPlainFields(to listing: inout Listing) {
    func copy<Value>(
      _ field: ListingField, _ property: ListingField.Property<Value>, _ parse: (String) -> Value?
    ) {
      guard let value = scalar(field, mustBe: field.expectation, parse) else { return }
      property.set(&listing, value)
    }
    for field in Self.plainFields where record.has(field) {
      switch field.kind {
      case .text(let property) where field == .checkInTime || field == .checkOutTime:
        if let time = time(field) { property.set(&listing, time) }
      case .text(let property): copy(field, property) { $0.cut(toFit: field, notes: notes) }
      case .count(let property, let range):
        copy(field, property) { count($0, of: field, in: range) }
      case .measure(let property, let range):
        copy(field, property) { range.admit(NumberText.double($0)) }
      case .money(let property, let range):
        copy(field, property) { range.admit(NumberText.amount($0)) }
      case .custom: break
      }
    }
  }

  private func time(_ field: ListingField) -> String? {
    scalar(field, mustBe: "a time of day") {
      let time = TypedTime.tidied($0.cut(toFit: field, notes: notes).singleLine)
      // The same headings stand over a booking's dates, a changeover day and a deposit.
      let isOther =
        TypedDate.isDate(time) || TypedWeekdays.day(named: time) != nil || time.contains("%")
      return isOther ? nil : time
    }
  }

  /// Leaving out a very long minimum would open the stay to single nights, so it is lowered.
  private func count(_ text: String, of field: ListingField, in range: ClosedRange<Int>) -> Int? {
    guard field == .minNights, let nights = NumberText.double(text),
      nights > Double(range.upperBound)
    else { return range.admit(NumberText.integer(text)) }
    notes.warn("minNights was lowered to its limit of \(range.upperBound)", value: text)
    return range.upperBound
  }

  /// A list of texts, each made one line.
  func lines(_ field: ListingField) -> [String]? {
    list(field, fault: "an item of \(field) is not text, and was left out") {
      ($0["name"] ?? $0).text.map { $0.singleLine.cut(toFit: field, notes: notes).trimmed }
    }?.filter { !$0.isEmpty }
  }

  var photos: [URL]? {
    list(.photos, fault: "a photo is not an http or https address, and was left out") {
      guard let text = ($0["url"] ?? $0["src"] ?? $0["original"] ?? $0).text,
        text.utf8.count <= ListingField.photos.mostCharacters
      else { return nil }
      return URL(string: text.trimmed).flatMap { Listing.isPhotoAddress($0) ? $0 : nil }
    }
  }

  var photoCaptions: [String: String]? {
    guard let value = record[.photoCaptions] else { return nil }
    guard let members = value.members else {
      notes.warn("photoCaptions is not a JSON object, and was left out", value: value.text)
      return nil
    }
    let captions = members.prefix(ListingField.photoCaptions.mostItems).compactMap { member in
      member.value.text.map {
        (member.name, $0.singleLine.cut(toFit: .photoCaptions, notes: notes))
      }
    }
    return Dictionary(captions) { _, last in last }
  }

  var reviews: [Review]? {
    list(.reviews, fault: "a review has no text, and was left out") { review in
      guard let text = review["text"]?.text else { return nil }
      return Review(
        author: review["author"]?.text,
        date: scalar(review["date"], "a review's date", mustBe: "YYYY-MM-DD") { Day($0) },
        rating: scalar(review["rating"], "a review's rating", mustBe: "from 0 to 5") {
          Listing.ratings.admit(NumberText.double($0))
        },
        text: text.cut(toFit: .reviews, notes: notes))
    }
  }

  /// What the row leaves out is taken from `stored`, if that is the same host.
  func host(stored: Listing.Host?) -> Listing.Host? {
    guard let value = record[.host] else { return nil }
    let name = scalar(value["name"] ?? value, "host", mustBe: "a name") {
      $0.cut(toFit: .host, notes: notes)
    }
    guard let name else { return nil }
    var host = stored.flatMap { $0.name == name ? $0 : nil } ?? Listing.Host(name: name)
    let since = scalar(value["since"], "the host's since", mustBe: "a year") {
      (1...9999).admit(NumberText.integer($0))
    }
    host.since = since ?? host.since
    if case .bool(let isSuperhost) = value["isSuperhost"] { host.isSuperhost = isSuperhost }
    return host
  }

  private func scalar<Value>(
    _ field: ListingField, mustBe expectation: @autoclosure () -> String,
    _ parse: (String) -> Value?
  ) -> Value? {
    scalar(record[field], field.name, mustBe: expectation(), parse)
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
    guard let elements = value.elements ?? (field == .amenities ? value.namesOfTruths : nil) else {
      notes.warn("\(field) is not a list, and was left out", value: value.text)
      return nil
    }
    if elements.count > field.mostItems {
      notes.warn("\(field) was cut to its limit of \(Wording.count(field.mostItems, "item"))")
    }
    let items = elements.prefix(field.mostItems).compactMap { element in
      let item = parse(element)
      if item == nil { notes.warn(fault(), value: element.text) }
      return item
    }
    return items.isEmpty && !elements.isEmpty ? nil : items
  }
}

extension JSONValue {
  /// `{"Wifi": true, "Pool": false}` is `["Wifi"]`. Nil for any other kind of value.
  fileprivate var namesOfTruths: [JSONValue]? {
    guard let members, members.allSatisfy({ [.bool(true), .bool(false)].contains($0.value) }) else {
      return nil
    }
    return members.filter { $0.value == .bool(true) }.map { .string($0.name) }
  }
}

extension ClosedRange {
  /// The value if it is in range, or else nil.
  fileprivate func admit(_ value: Bound?) -> Bound? { value.flatMap { contains($0) ? $0 : nil } }
}
