import Foundation
import HTTPServer
import StaybnbBackend
import StaybnbCore

/// A form as it was sent, and what was wrong with it.
final class Submission {
  private let fields: [FormField]
  private var unreadable: [StayError.Fault] = []
  /// A sentence for each field at fault. A field takes its own as it is drawn.
  var faults: [String: String] = [:]
  /// Why it was refused, where that is no one field's fault.
  private(set) var problem: String?
  private(set) var status = HTTPStatus.ok
  private(set) var isConflict = false
  /// For a form that does something and replaces nothing: what to say of a conflict. What was typed
  /// is then dropped, so that it is not sent again by habit.
  var staleMessage: String?
  /// The form's names for the fields that the backend calls otherwise.
  var aliases: [String: String] = [:]
  /// Whether a field has been drawn with a fault.
  var hasShownFault = false

  /// Nil for a request that sends none.
  init?(_ request: Request) {
    guard request.method == "POST" else { return nil }
    fields = request.form
  }

  /// Which of the page's forms it is.
  var action: String { text("action") }

  var unknownAction: Failure { Failure(.badRequest, "This page has no such form") }

  func checkToken(_ expected: String?, with accounts: HostAccounts) throws {
    guard let expected, accounts.areSame(text("token"), expected) else {
      throw Failure(
        .forbidden, "This form is out of date, or from another site. Reload the page, and try again"
      )
    }
  }

  // MARK: Reading

  func has(_ name: String) -> Bool { fields.contains { $0.name == name } }

  func texts(_ name: String) -> [String] {
    fields.filter { $0.name == name }.map { String(decoding: $0.bytes, as: UTF8.self) }
  }

  func text(_ name: String) -> String { texts(name).last ?? "" }

  /// The files that were chosen. Throws where there is none.
  func files(_ name: String) throws -> [(name: String, bytes: [UInt8])] {
    let files = fields.filter { $0.name == name && $0.fileName?.isEmpty == false }
    guard !files.isEmpty else {
      throw StayError(.invalid, "Choose a file that is not empty", field: name)
    }
    return files.map { ($0.fileName ?? "", $0.bytes) }
  }

  /// The version of the stay that the form was made from.
  var version: Int { Int(text("version")) ?? 0 }

  /// Nil for a blank, and for text that `parse` refuses, which ``check()`` then throws for.
  func value<Value>(
    _ name: String, mustBe expectation: String, isRequired: Bool = false, parse: (String) -> Value?
  )
    -> Value?
  {
    let text = text(name).trimmingCharacters(in: .whitespacesAndNewlines)
    let value = text.isEmpty ? nil : parse(text)
    if value == nil, isRequired || !text.isEmpty {
      unreadable.append(StayError.Fault(name, mustBe: text.isEmpty ? "given" : expectation))
    }
    return value
  }

  func number(_ name: String, isRequired: Bool = false) -> Int? {
    value(name, mustBe: "a whole number", isRequired: isRequired) { Int32($0).map(Int.init) }
  }

  func amount(_ name: String, decimals: Int, isRequired: Bool = false) -> Amount? {
    value(name, mustBe: Amount.expectedText(decimals: decimals), isRequired: isRequired) {
      Amount(typed: $0, decimals: decimals)
    }
  }

  func day(_ name: String) -> Day? {
    value(name, mustBe: Day.expectedText, isRequired: true) { Day($0) }
  }

  /// The fields `checkIn` and `checkOut`. Throws as ``check()`` does.
  func trip() throws -> StayDates {
    try dates(from: "checkIn", to: "checkOut", adding: 0, "after the day of arrival")
  }

  /// The fields `from` and `until`, which are the first night and the last. Throws as ``check()``
  /// does.
  func nights() throws -> StayDates {
    try dates(from: "from", to: "until", adding: 1, "the first night or a later one")
  }

  /// Throws one error for all the values that could not be read.
  func check() throws { try StayError.check(unreadable) }

  private func dates(from start: String, to end: String, adding days: Int, _ expectation: String)
    throws
    -> StayDates
  {
    let (first, last) = (day(start), day(end))
    try check()
    guard let first, let last,
      let dates = try? StayDates(checkIn: first, checkOut: last.adding(days: days))
    else { throw StayError.invalid(end, mustBe: expectation) }
    return dates
  }

  // MARK: Refusals

  /// Keeps what the host can mend or try again, for the page to show. Throws any other error.
  func note(_ error: any Error) throws {
    status = .unprocessableContent
    switch error {
    case is EditConflict:
      (status, isConflict) = (.conflict, true)
      problem =
        staleMessage
        ?? "Nothing was saved, because this was changed elsewhere after you opened it. "
        + "Check what it is now. Saving again replaces that."
    case let error as StayError:
      if ![.invalid, .againstRules].contains(error.kind) { status = Failure(error).status }
      note(refusal: error)
    case is FeedError, is ProviderFailure: problem = HostWording.sentence("\(error)")
    default: throw error
    }
  }

  private func note(refusal error: StayError) {
    let named = error.field.map { field in
      let start = "\(field) must be "
      return error.message.hasPrefix(start)
        ? [StayError.Fault(field, mustBe: String(error.message.dropFirst(start.count)))] : []
    }
    for fault in error.faults.isEmpty ? named ?? [] : error.faults {
      let field = aliases[fault.field] ?? String(fault.field.trimmingPrefix("the "))
      let sentence =
        fault.expectation == "given" ? "Fill this in" : "This must be \(fault.expectation)"
      faults[field] = faults[field] ?? HostWording.sentence(sentence)
    }
    if faults.isEmpty, let field = error.field {
      faults[field] = HostWording.sentence(error.message)
    }
    problem = HostWording.sentence(error.message)
  }

  /// What to say above the page, once its fields have been drawn.
  var summary: String? {
    faults.isEmpty && hasShownFault && !isConflict
      ? "Nothing was saved. Check what is marked below." : problem
  }
}
