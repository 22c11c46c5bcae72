import StaybnbBackend
import StaybnbCore

/// What the commands that change rates share: whose rates they change, and how they say so.
struct RatesEdit {
  private static let stay = Parameter<[String]>.operands(
    "STAY", .text, count: 0...1, help: SharedParameters.stay.syntax.help)
  private static let all = Parameter.toggle("--all", help: "Every stay, in place of STAY")
  private static let remove = Parameter.toggle("--remove", help: "Remove it instead")

  static func parameters(_ own: [any AnyParameter]) -> [any AnyParameter] {
    [stay, all] + own + [remove, SharedParameters.database]
  }

  private let arguments: Arguments
  private let flags: [String: String]

  /// `flags` has the flag of each field that is not named after it.
  init(_ arguments: Arguments, flags: [String: String] = [:]) throws {
    guard arguments[Self.stay].isEmpty == arguments[Self.all] else {
      throw UsageError("give either a STAY or --all")
    }
    self.arguments = arguments
    self.flags = ["seasons": "the seasons", "discounts": "the discounts", "taxes": "the taxes"]
      .merging(flags) { $1 }
  }

  /// Whether `--remove` was given. Throws where one of `terms` was too, as it would be ignored.
  func isRemoval(refusing terms: [any AnyParameter]) throws -> Bool {
    if arguments[Self.remove] { try arguments.refuse(terms, beside: "--remove") }
    return arguments[Self.remove]
  }

  /// Makes the change, and says it back with a line for each of its `details`.
  func set(_ subject: String, by change: RatesChange, details: (RatesOutcome) -> [String?]) throws {
    let (outcome, stay) = try make(change)
    let stays = stay?.quoted ?? Wording.count(outcome.stays, "stay")
    var lines =
      ["Set \(subject) at \(stays):"] + details(outcome).compactMap { $0.map { "  \($0)." } }
    if outcome.changed == 0 {
      lines.append("Nothing changed: it was so already.")
    } else if outcome.replaced > 0 {
      let place = stay == nil ? " at \(Wording.count(outcome.replaced, "stay"))" : ""
      lines.append("It replaces an earlier one\(place).")
    }
    try Console.print(lines.map(\.printable).joined(separator: "\n"))
  }

  /// `subject` has no article, as in "weekend price".
  func remove(_ subject: String, by change: RatesChange) throws {
    let (outcome, stay) = try make(change)
    let message =
      outcome.changed > 0
      ? "Removed the \(subject) at \(stay?.quoted ?? Wording.count(outcome.changed, "stay"))."
      : "Nothing to do: there is no \(subject) at \(stay?.quoted ?? "any stay")."
    try Console.print(message.printable)
  }

  private func make(_ change: RatesChange) throws -> (RatesOutcome, NamedStay?) {
    let host = try arguments.existingHost()
    let stay = try arguments[Self.stay].first.map { try Arguments.stay(named: $0, in: host) }
    let outcome = try UsageError.namingFlags(flags) { try host.changeRates(change, of: stay?.id) }
    guard outcome.stays > 0 else {
      throw StayError(.notFound, "the catalogue has no stays; import them first")
    }
    return (outcome, stay)
  }
}

extension ValueFormat where Value == Amount {
  /// `10` or `10%`.
  static var percent: Self {
    Self("a plain number such as 12.5") { Amount($0.hasSuffix("%") ? String($0.dropLast()) : $0) }
  }
}

extension ValueFormat where Value == PriceChoice {
  /// `200`, or of the base price `150%`, `+50%` or `-20%`.
  static var price: Self {
    Self("a plain number such as 120.50, or a share of the base price such as 150%") { word in
      guard word.hasSuffix("%") else { return Amount(word).map(PriceChoice.amount) }
      let sign: Int64 = word.hasPrefix("+") ? 1 : word.hasPrefix("-") ? -1 : 0
      guard let percent = Amount(String(word.dropFirst(sign == 0 ? 0 : 1).dropLast())) else {
        return nil
      }
      let (sum, overflows) = (100 as Amount).units.addingReportingOverflow(sign * percent.units)
      return overflows ? nil : .percentOfBase(sign == 0 ? percent : Amount(units: sum))
    }
  }
}
