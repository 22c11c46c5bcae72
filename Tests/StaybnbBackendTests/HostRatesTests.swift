import StaybnbBackend
import StaybnbCore
import StaybnbTestSupport
import Testing

/// A host's changes to rates. Today is 1 January 2027.
struct HostRatesTests {
  private let catalog: TemporaryCatalog
  private let stay = Listing.ID.number(1)
  private var host: HostService { catalog.host }

  init() throws {
    catalog = try TemporaryCatalog([.fixture(1, price: 100), .fixture(2, price: 80)])
  }

  private func season(_ name: String?, _ from: String, _ until: String) throws -> Season {
    try Season(name: name, from: #require(.init(from)), until: #require(.init(until)))
  }

  @discardableResult
  private func set(_ name: String?, _ from: String, _ until: String, _ price: Amount) throws
    -> RatesOutcome
  {
    let change = RatesChange.setSeason(
      try season(name, from, until), price: .amount(price), weekendPrice: nil)
    return try host.changeRates(change, of: stay)
  }

  private func rates() throws -> Rates? { try host.rates(of: stay).listing.rates }

  private func seasons() throws -> [String] {
    try rates()?.seasons.map { "\($0.name ?? "-") \($0.from) \($0.price ?? 0)" } ?? []
  }

  @Test func aSeasonReplacesOneWithItsNameOrItsDates() throws {
    try set("Summer", "07-01", "09-01", 200)
    try set("Autumn", "08-25", "11-01", 120)
    #expect(try set("Summer", "07-01", "09-01", 200).changed == 0)
    #expect(try set("High", "07-01", "09-01", 210).replaced == 1)
    #expect(try seasons() == ["High 07-01 210", "Autumn 08-25 120"])
    #expect(try set("HIGH", "06-15", "09-01", 220).replaced == 1)
    #expect(try seasons() == ["Autumn 08-25 120", "HIGH 06-15 220"])
    try host.changeRates(.removeSeason(named: "high"), of: stay)
    let autumn = try season(nil, "08-25", "11-01")
    try host.changeRates(.removeSeasonDated(from: autumn.from, until: autumn.until), of: stay)
    #expect(try rates() == nil)
  }

  @Test func aNewSeasonDoesNotHideThoseWithinIt() throws {
    try set("Party", "2027-12-31", "2028-01-01", 300)
    try set("Leap", "02-28", "03-01", 50)
    try set("Thaw", "02-20", "03-02", 60)
    #expect(try set("Winter", "11-01", "03-01", 70).replaced == 0)
    #expect(try rates()?.seasons.map(\.name) == ["Thaw", "Winter", "Party", "Leap"])
  }

  @Test func discountsTaxesAndPetsAreSetAgainAndRemoved() throws {
    let levy = Rates.Tax(name: "levy", charge: .amount(2, per: .night, maxNights: 7))
    let changes: [RatesChange] = [
      .setDiscount(.init(minNights: 7, percent: 5)), .setDiscount(.init(minNights: 7, percent: 10)),
      .setTax(.init(name: "Levy", charge: .percent(6))), .setTax(levy),
      .setPets(fee: 30, most: nil), .setPets(fee: nil, most: 1), .setWeekendPrice(.amount(130)),
    ]
    for change in changes { try host.changeRates(change, of: stay) }
    let expected = Rates(
      weekendPrice: 130, discounts: [.init(minNights: 7, percent: 10)], petFee: 30, maxPets: 1,
      taxes: [levy])
    #expect(try host.allStays().map(\.rates) == [expected, nil])
    let removals: [RatesChange] = [
      .removeDiscount(minNights: 7), .removeTax(named: "LEVY"), .removePets, .setWeekendPrice(nil),
    ]
    for change in removals { #expect(try host.changeRates(change, of: nil).changed == 1) }
    #expect(try rates() == nil)
  }

  @Test func aPercentageIsOfEachStaysBaseAndIsRoundedHalfUp() throws {
    let review = Review(author: nil, date: nil, rating: nil, text: "Lovely")
    let odd = try Listing.fixture(3, price: #require(Amount("89.99"))) { $0.reviews = [review] }
    try catalog.edit { try $0.save(odd) }
    let outcome = try host.changeRates(.setWeekendPrice(.percentOfBase(150)), of: nil)
    #expect(outcome.weekendPrices == 120...150)
    #expect(try host.allStays().map(\.rates?.weekendPrice) == [150, 120, Amount("134.99")])
    #expect(try host.allStays().last?.reviews == [review])
  }

  @Test func aRefusalOnALaterPageChangesNoStay() throws {
    let many = try (3...250).map { try Listing.fixture($0) }
    try catalog.edit { try $0.save(many + [.fixture(251, price: Listing.largestPrice)]) }
    let error = thrown { try host.changeRates(.setWeekendPrice(.percentOfBase(101)), of: nil) }
    #expect((error as? StayError)?.field == "weekendPrice")
    #expect((error as? StayError)?.message.contains("'Stay 251'") == true)
    #expect(try host.allStays().allSatisfy { $0.rates == nil })
    #expect(try host.changeRates(.setWeekendPrice(.percentOfBase(99)), of: nil).changed == 251)
  }

  @Test func aRefusalNamesItsField() throws {
    let huge = Amount(units: .max)
    let past = try season(nil, "2026-07-01", "2027-01-01")
    let cases: [(RatesChange, String)] = try [
      (.setSeason(past, price: .amount(9), weekendPrice: nil), "until"),
      (.setSeason(season(nil, "07-01", "08-01"), price: nil, weekendPrice: nil), "price"),
      (.setWeekendPrice(.amount(huge)), "weekendPrice"),
      (.setWeekendPrice(.percentOfBase(huge)), "weekendPrice"),
      (.setDiscount(.init(minNights: .max, percent: 5)), "minNights"),
      (.setTax(.init(name: "Tax", charge: .percent(huge))), "percent"),
      (.setPets(fee: nil, most: -1), "maxPets"),
    ]
    for (change, field) in cases {
      let error = thrown { try host.changeRates(change, of: nil) } as? StayError
      #expect(error?.field == field)
      #expect(error?.message.contains("(") == false && error?.message.contains("Stay") == false)
    }
  }

  @Test func theYearIsRunsOfNightsWithTheirPricesAndRules() throws {
    var rates = try Rates.example()
    var newYear = try season("New Year", "12-31", "01-02")
    newYear.minNights = 3
    rates.seasons.append(newYear)
    try catalog.edit { try $0.save(.fixture(1, price: 100) { $0.rates = rates }) }
    let runs = try host.rates(of: stay).year.map {
      "\($0.dates.checkIn) \($0.dates.nights) \($0.season?.name ?? "-") \($0.price ?? 0) "
        + "\($0.weekendPrice ?? 0) \($0.minNights) \($0.arrivalDays)"
    }
    #expect(
      runs == [
        "2027-01-01 1 New Year 0 130 3 []", "2027-01-02 180 - 100 130 1 []",
        "2027-07-01 40 Summer 200 240 7 [sat]", "2027-08-10 3 Festival 300 0 1 []",
        "2027-08-13 19 Summer 200 240 7 [sat]", "2027-09-01 121 - 100 130 1 []",
        "2027-12-31 1 New Year 0 130 3 []",
      ])
  }
}
