import StaybnbBackend
import StaybnbCore
import StaybnbImport

/// `staybnb rates season`
enum SeasonCommand {
  private static let date = ValueFormat(TypedDate.expectedText) { TypedDate.edge(in: $0) }
  private static let name = Parameter<String?>.option(
    "--name", "TEXT", .text, help: "What you call it, such as Summer")
  private static let from = Parameter<Season.Edge?>.option(
    "--from", "DATE", date,
    help: "The first night: YYYY-MM-DD for once, or MM-DD or '1 Jul' for each year")
  private static let until = Parameter<Season.Edge?>.option(
    "--until", "DATE", date, help: "The morning after the last night, like a check-out")
  private static let price = Parameter<PriceChoice?>.option(
    "--price", "PRICE", .price,
    help: "Of a night: an amount, or a share of each stay's base price: 150%, +50%, -20%")
  private static let weekendPrice = Parameter<PriceChoice?>.option(
    "--weekend-price", "PRICE", .price,
    help: "Of its Friday and Saturday nights (default: the same as --price)")
  private static let minNights = Parameter<Int?>.option(
    "--min-nights", "N", .wholeNumber, help: "The shortest stay that may begin in it")
  private static let arrivalDays = Parameter<Set<Weekday>?>.option(
    "--arrival-days", "DAYS",
    ValueFormat(TypedWeekdays.expectedText) { TypedWeekdays.days(in: $0) },
    help: "The days on which a stay may begin in it, such as sat or fri,mon")
  private static let terms: [any AnyParameter] = [price, weekendPrice, minNights, arrivalDays]

  static let command = Command(
    "season", summary: "Set the price, shortest stay or arrival days of some nights",
    details: """
      It replaces the whole of a season with the same name or the same dates. Where
      seasons overlap the newer wins, except over one that lies wholly within it.
      """,
    parameters: RatesEdit.parameters([name, from, until] + terms),
    examples: [
      "staybnb rates season 'river loft' --name Summer --from 07-01 --until 09-01 --price 200",
      "staybnb rates season --all --from 2030-12-23 --until 2031-01-02 --price 150% --min-nights 4",
      "staybnb rates season --all --name Summer --remove",
    ]
  ) { arguments in
    let edit = try RatesEdit(arguments)
    if try edit.isRemoval(refusing: terms) { return try remove(arguments, with: edit) }
    let season = try season(in: arguments)
    let (price, weekendPrice) = (arguments[price], arguments[weekendPrice])
    let change = RatesChange.setSeason(season, price: price, weekendPrice: weekendPrice)
    try edit.set(season.name.map { "the season '\($0)'" } ?? "a season", by: change) { outcome in
      let currency = outcome.currency
      return [
        "Nights: \(season.datesText) (not the night of \(season.until.text))",
        price.map { "Price: \($0.text(comingTo: outcome.prices, in: currency))" },
        weekendPrice.map {
          "Friday and Saturday: \($0.text(comingTo: outcome.weekendPrices, in: currency))"
        },
        season.rulesText.map { "Stays that begin in it: \($0)" },
      ]
    }
  }

  private static func season(in arguments: Arguments) throws -> Season {
    try Season(
      name: arguments[name], from: arguments.required(from), until: arguments.required(until),
      minNights: arguments[minNights], arrivalDays: arguments[arrivalDays] ?? [])
  }

  /// Dates go before a name, which several seasons may share.
  private static func remove(_ arguments: Arguments, with edit: RatesEdit) throws {
    if arguments[from] != nil || arguments[until] != nil {
      let season = try season(in: arguments)
      try edit.remove(
        "season of \(season.datesText)",
        by: .removeSeasonDated(from: season.from, until: season.until))
    } else if let name = arguments[name] {
      try edit.remove("season '\(name)'", by: .removeSeason(named: name))
    } else {
      throw UsageError("--remove needs the season's --name, or its --from and --until")
    }
  }
}
