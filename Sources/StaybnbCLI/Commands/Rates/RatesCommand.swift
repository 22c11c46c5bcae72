import StaybnbBackend
import StaybnbCore

/// `staybnb rates`
enum RatesCommand {
  static let command = Command(
    "rates", summary: "Show and set seasons, weekend prices, discounts, taxes and pet fees",
    details: """
      'staybnb rates STAY' is short for 'staybnb rates show STAY'. The other commands
      take a stay or --all, and --remove. To set many seasons at once, import a
      spreadsheet with the columns Stay, From, Until, Price and Minimum stay.
      Bookings that are already made keep their prices.
      """,
    subcommands: [
      show, SeasonCommand.command, weekend, discount, TaxCommand.command, pets,
    ], fallback: show.name)

  private static let show = Command(
    "show", summary: "Show a stay's prices for the coming year, and its rates",
    parameters: [SharedParameters.stay, SharedParameters.database],
    examples: ["staybnb rates show 'river loft'"]
  ) { arguments in
    let host = try arguments.existingHost()
    try Console.print(host.rates(of: arguments.stay(in: host).id).text)
  }

  private static let weekendPrice = Parameter<PriceChoice?>.option(
    "--price", "PRICE", .price, help: "An amount, or a share of each stay's base price: 120%, +20%")

  private static let weekend = Command(
    "weekend", summary: "Set the price of Friday and Saturday nights outside seasons",
    parameters: RatesEdit.parameters([weekendPrice]),
    examples: [
      "staybnb rates weekend 'river loft' --price 130", "staybnb rates weekend --all --price 120%",
      "staybnb rates weekend --all --remove",
    ]
  ) { arguments in
    let edit = try RatesEdit(arguments, flags: ["weekendPrice": "--price"])
    if try edit.isRemoval(refusing: [weekendPrice]) {
      return try edit.remove("weekend price", by: .setWeekendPrice(nil))
    }
    let price = try arguments.required(weekendPrice)
    try edit.set("the weekend price", by: .setWeekendPrice(price)) { outcome in
      let text = price.text(comingTo: outcome.weekendPrices, in: outcome.currency)
      return ["Friday and Saturday nights outside seasons: \(text)"]
    }
  }

  private static let nights = Parameter<Int?>.option(
    "--min-nights", "N", .wholeNumber, help: "The shortest stay that gets it: 7 for a weekly one")
  private static let percent = Parameter<Amount?>.option(
    "--percent", "N", .percent, help: "What comes off the nights' price")

  private static let discount = Command(
    "discount", summary: "Set a discount for long stays",
    details: "It replaces a discount for as many nights. A trip gets the longest that it meets.",
    parameters: RatesEdit.parameters([nights, percent]),
    examples: [
      "staybnb rates discount --all --min-nights 7 --percent 10",
      "staybnb rates discount 'river loft' --min-nights 7 --remove",
    ]
  ) { arguments in
    let (edit, nights) = try (RatesEdit(arguments), arguments.required(nights))
    if try edit.isRemoval(refusing: [percent]) {
      let name = "discount from \(Wording.count(nights, "night"))"
      return try edit.remove(name, by: .removeDiscount(minNights: nights))
    }
    let discount = Rates.Discount(minNights: nights, percent: try arguments.required(percent))
    try edit.set("a discount", by: .setDiscount(discount)) { _ in [discount.text] }
  }

  private static let petFee = Parameter<Amount?>.option(
    "--fee", "AMOUNT", .amount, help: "For each pet, once a stay; 0 for no fee")
  private static let maxPets = Parameter<Int?>.option(
    "--max-pets", "N", .wholeNumber, help: "How many pets may come; 0 for none")

  private static let pets = Command(
    "pets", summary: "Set the pet fee, and how many pets may come",
    details: "With no limit set, a stay takes two pets if its amenities allow pets, else none.",
    parameters: RatesEdit.parameters([petFee, maxPets]),
    examples: [
      "staybnb rates pets 'river loft' --fee 30 --max-pets 2", "staybnb rates pets --all --remove",
    ]
  ) { arguments in
    let edit = try RatesEdit(arguments, flags: ["petFee": "--fee"])
    if try edit.isRemoval(refusing: [petFee, maxPets]) {
      return try edit.remove("pet fee or limit", by: .removePets)
    }
    let (fee, most) = (arguments[petFee], arguments[maxPets])
    guard fee != nil || most != nil else { throw UsageError("give --fee, --max-pets or both") }
    try edit.set("the terms for pets", by: .setPets(fee: fee, most: most)) { outcome in
      let closed = outcome.stays == 1 ? "It takes" : "\(outcome.withoutPets) of them take"
      return [
        most.map(RatesText.petLimit), fee.map { RatesText.petFee($0, in: outcome.currency) },
        most == nil && outcome.withoutPets > 0 ? "\(closed) no pets; --max-pets allows some" : nil,
      ]
    }
  }
}
