import StaybnbBackend
import StaybnbCore

/// The forms that change a stay's rates.
struct RateForms {
  private static let taxBases: [Form.Option] = [
    ("percent", "Percent of the nights"), ("adultNight", "For each adult, a night"),
    ("guestNight", "For each guest, a night"), ("night", "For each night"), ("stay", "Once a stay"),
  ]

  let visit: ConsoleVisit
  let stay: EditableStay

  private var rates: Rates { stay.listing.rates ?? Rates() }
  private var currency: Currency { visit.currency }

  func change(in form: Submission) throws -> RatesChange {
    func money(_ name: String) -> Amount? { form.amount(name, decimals: currency.decimals) }
    func rate(_ name: String) -> Amount {
      form.amount(name, decimals: Amount.decimalPlaces, isRequired: true) ?? 0
    }
    func count(_ name: String) -> Int { form.number(name, isRequired: true) ?? 0 }
    let change: RatesChange
    switch form.action {
    case "usual":
      change = .setExtras(
        weekendPrice: money("weekendPrice"), petFee: money("petFee"),
        mostPets: form.number("maxPets"))
    case "season": change = .addSeason(try SeasonFields.season(in: form, currency: currency))
    case "editSeason":
      change = try .replaceSeason(
        at: position(in: form), with: SeasonFields.season(in: form, currency: currency))
    case "removeSeason": change = .replaceSeason(at: try position(in: form), with: nil)
    case "discount":
      change = .setDiscount(.init(minNights: count("minNights"), percent: rate("percent")))
    case "removeDiscount": change = .removeDiscount(minNights: count("minNights"))
    case "tax":
      form.aliases = ["percent": "amount"]
      let (amount, most) = (rate("amount"), form.number("maxNights"))
      let basis = Rates.Tax.Basis(rawValue: form.text("per"))
      change = .setTax(
        .init(
          name: form.text("name"),
          charge: basis.map { .amount(amount, per: $0, maxNights: most) } ?? .percent(amount)))
    case "removeTax": change = .removeTax(named: form.text("name"))
    default: throw form.unknownAction
    }
    try form.check()
    return change
  }

  /// A season is known by its name and dates, since its position changes as others are removed.
  private static func key(of season: Season) -> String {
    Fingerprint(of: [season.name ?? "", "\(season.from)", "\(season.until)"]).description
  }

  private func position(in form: Submission) throws -> Int {
    guard let position = rates.seasons.lastIndex(where: { Self.key(of: $0) == form.text("season") })
    else {
      throw StayError(
        .againstRules, "that season was changed or removed after you opened this page")
    }
    return position
  }

  private func form(_ action: String, _ values: [String: String] = [:]) -> Form {
    visit.form(action, values: values, version: stay.version)
  }

  private func removal(_ action: String, _ key: [String: String], of title: String) -> HTML {
    form(action).button("Remove", key, style: "is-quiet", label: "Remove \(title)")
  }

  private func forAll(in form: Form) -> HTML { form.tick("all", "Do the same for all my stays") }

  var usual: HTML {
    let form = form(
      "usual",
      [
        "weekendPrice": rates.weekendPrice?.description ?? "",
        "petFee": rates.petFee?.description ?? "", "maxPets": rates.maxPets?.description ?? "",
      ])
    let fields = HTML.row(
      form.field("weekendPrice", "Weekend price", .decimal, hint: "Friday and Saturday nights."),
      form.field("petFee", "Pet fee", .decimal, hint: "For each pet, once."),
      form.field("maxPets", "Most pets", .number, hint: "Empty follows the amenities."))
    return .panel(
      "Usual prices in \(currency)",
      note:
        "A night costs \(currency.format(stay.listing.pricePerNight)), which you can change under Details.",
      form.html("\(fields)\(Form.submit("Save", style: ""))"))
  }

  var seasons: HTML {
    let edited = rates.seasons.map(Self.key).lastIndex { $0 == visit.parameters.text("season") }
    let items = rates.seasons.enumerated().map { position, season -> HTML in
      let (title, key) = (season.name ?? season.nightsText, Self.key(of: season))
      guard position != edited else {
        let form = form("editSeason", SeasonFields.values(of: season, today: visit.today))
        let fields: HTML = "\(Form.hidden("season", key))\(SeasonFields.html(in: form))"
        return
          #"<li class="is-form" id="season">\#(form.fold("Change \(title)", submit: "Save the season", isOpen: true, fields))</li>"#
      }
      let terms = [
        season.price.map { "\(currency.format($0)) a night" },
        season.weekendPrice.map { "\(currency.format($0)) at weekends" },
        season.rulesText, season.isOver(on: visit.today) ? "over" : nil,
      ]
      let edit = visit.route.with(visit.parameters.setting(["season": key], of: "season"))
      return .item(
        title,
        details: [
          season.name == nil ? nil : season.nightsText,
          terms.compactMap { $0 }.joined(separator: ", "),
        ],
        end: """
          <div class="buttons"><a class="button is-quiet" href="\(edit)#season" aria-label="Change \(title)">Change</a>\
          \(removal("removeSeason", ["season": key], of: title))</div>
          """)
    }
    let add = form("season", ["yearly": "on"])
    return .panel(
      "Seasons", note: "Where seasons overlap, the one further down wins.",
      "\(HTML.items(items))\(add.fold("Add a season", submit: "Add the season", "\(SeasonFields.html(in: add))\(forAll(in: add))"))"
    )
  }

  var discounts: HTML {
    let items = rates.discounts.sorted { $0.minNights < $1.minNights }.map {
      HTML.item(
        $0.text, end: removal("removeDiscount", ["minNights": "\($0.minNights)"], of: $0.text))
    }
    let add = form("discount")
    let fields = HTML.row(
      add.field("minNights", "From this many nights", .number),
      add.field("percent", "Percent off", .decimal))
    return .panel(
      "Discounts", note: "A long stay gets the one for the most nights that it reaches.",
      "\(HTML.items(items))\(add.fold("Add a discount", submit: "Add the discount", "\(fields)\(forAll(in: add))"))"
    )
  }

  var taxes: HTML {
    let items = rates.taxes.map {
      HTML.item(
        $0.name, details: [$0.charge.text(in: currency)],
        end: removal("removeTax", ["name": $0.name], of: $0.name))
    }
    let add = form("tax")
    let fields: HTML = """
      \(add.field("name", "Name of the tax", hint: "One with the same name is replaced."))
      <div class="form-row is-pair">\(add.field("per", "Charged", .choice(Self.taxBases)))\
      \(add.field("amount", "Percent or amount", .decimal))</div>
      <div data-when="per=adultNight guestNight night">\(add.field("maxNights", "For at most this many nights", .number, hint: "Optional."))</div>
      \(forAll(in: add))
      """
    return .panel(
      "Taxes", "\(HTML.items(items))\(add.fold("Add a tax", submit: "Add the tax", fields))")
  }
}
