import StaybnbBackend
import StaybnbCore

/// `staybnb rates tax`
enum TaxCommand {
  private static let bases = "stay, night, guest-night or adult-night"
  private static let basis = ValueFormat(bases) { word in
    Rates.Tax.Basis.allCases.first { [$0.rawValue, $0.rawValue.hyphenated].contains(word) }
  }

  private static let name = Parameter<String?>.option(
    "--name", "TEXT", .text, help: "What guests see, such as 'Tourist tax'")
  private static let percent = Parameter<Amount?>.option(
    "--percent", "N", .percent, help: "A share of the nights' price, after any discount")
  private static let amount = Parameter<Amount?>.option(
    "--amount", "AMOUNT", .amount, help: "A fixed amount, in place of --percent")
  private static let per = Parameter<Rates.Tax.Basis?>.option(
    "--per", "UNIT", basis, help: "What the amount is charged for: \(bases)")
  private static let maxNights = Parameter<Int?>.option(
    "--max-nights", "N", .wholeNumber, help: "Charge the amount for no more nights than this")
  private static let terms: [any AnyParameter] = [percent, amount, per, maxNights]

  static let command = Command(
    "tax", summary: "Set a tax that guests pay on top",
    details: "It replaces a tax with the same name.",
    parameters: RatesEdit.parameters([name] + terms),
    examples: [
      "staybnb rates tax --all --name 'Lodging tax' --percent 6",
      "staybnb rates tax --all --name 'Tourist tax' --amount 2 --per adult-night --max-nights 7",
      "staybnb rates tax 'river loft' --name 'Tourist tax' --remove",
    ]
  ) { arguments in
    let (edit, name) = try (RatesEdit(arguments), arguments.required(name))
    if try edit.isRemoval(refusing: terms) {
      return try edit.remove("tax '\(name)'", by: .removeTax(named: name))
    }
    let charge = try charge(in: arguments)
    try edit.set("the tax '\(name)'", by: .setTax(Rates.Tax(name: name, charge: charge))) {
      [charge.text(in: $0.currency)]
    }
  }

  private static func charge(in arguments: Arguments) throws -> Rates.Tax.Charge {
    if let percent = arguments[percent] {
      try arguments.refuse([amount, per, maxNights], beside: "--percent")
      return .percent(percent)
    }
    guard let amount = arguments[amount] else { throw UsageError("give --percent or --amount") }
    guard let basis = arguments[per] else { throw UsageError("--amount needs --per \(bases)") }
    return .amount(amount, per: basis, maxNights: arguments[maxNights])
  }
}
