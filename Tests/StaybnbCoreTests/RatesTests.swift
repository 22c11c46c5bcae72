import Foundation
import StaybnbCore
import StaybnbTestSupport
import Testing

struct RatesTests {
  private let stay: Listing

  init() throws {
    stay = try .fixture(price: 100) { $0.rates = try .example() }
  }

  @Test func aWeekInMarchHasEveryItemAndFoldsThemIntoFourLines() throws {
    let quote = try Pricing.standard.quote(
      for: stay, nights: 7, from: .of(month: 3, 1), party: Party(guests: 3, children: 1, pets: 1))

    #expect(
      quote.items.map { "\($0.code.rawValue): \($0.label): \($0.amountText(in: .usd))" } == [
        "nights: 7 nights at $100 to $130: $760", "discount: Weekly discount (10%): −$76",
        "pets: Fee for 1 pet: $30", "cleaning: Cleaning fee: $85", "service: Service fee: $95",
        "tax: Tourist tax: $28", "tax: Lodging tax: $41.04",
      ])
    #expect(
      quote.lines.map { "\($0.kind): \($0.label): \($0.amount)" } == [
        "nights: 7 nights at $100 to $130, less weekly discount (10%): 684",
        "extraGuests: Fee for 1 pet: 30", "cleaning: Cleaning fee: 85",
        "service: Service fee and taxes: 164.04",
      ])
    #expect(quote.total.description == "963.04")
    let json = String(decoding: try JSONEncoder().encode(quote), as: UTF8.self)
    #expect(json.contains(#""amount":-76"#))
  }

  @Test func theLastSeasonListedPricesANightAndItsUntilIsExclusive() throws {
    let quote = try Pricing.standard.quote(
      for: stay, nights: 8, from: .of(month: 8, 7), party: Party(guests: 2))
    #expect(quote.nightPrices == [240, 200, 200, 300, 300, 300, 240, 240])
  }

  @Test func withoutDatesEveryNightIsAtTheBasePrice() throws {
    let quote = try Pricing.standard.quote(for: stay, nights: 7, guests: 2)
    #expect(quote.items.first?.amount == 700 && quote.nightPrices.isEmpty)
  }

  @Test(arguments: [
    (10, 6, Party(guests: 2), "nights"), (11, 7, Party(guests: 2), "checkIn"),
    (10, 7, Party(guests: 2, pets: 3), "pets"), (10, 7, Party(guests: 2, pets: -1), "pets"),
    (10, 7, Party(guests: 2, children: 2), "children"),
    (10, 7, Party(guests: 2, children: .min), "children"),
  ])
  func aTripAgainstTheRulesIsRefusedByName(july: Int, nights: Int, party: Party, field: String) {
    let error = thrown {
      try Pricing.standard.quote(for: stay, nights: nights, from: .of(month: 7, july), party: party)
    }
    #expect((error as? StayError)?.field == field)
  }

  @Test(arguments: [
    ("EUR", "194.03", "1633.21"), ("JPY", "194", "1633"), ("KWD", "194.034", "1633.238"),
  ])
  func nobodyIsQuotedLessThanTheSmallestCoin(code: String, night: String, total: String) throws {
    let loft = try Listing.fixture(price: #require(Amount("194.0337")))
    let pricing = try Pricing.standard.with(#require(Currency(code)))

    #expect(try pricing.quote(for: loft, nights: 7, guests: 2).total.description == total)
    #expect(loft.published(in: pricing.currency).pricePerNight.description == night)
  }

  @Test func ratesSurviveAListingsJSON() throws {
    #expect(try Listing(json: JSONEncoder().encode(stay)) == stay)
  }

  @Test(arguments: [
    (#"{"weekendPrice": 0}"#, "weekendPrice"), (#"{"petFee": -1}"#, "petFee"),
    (#"{"maxPets": 1.5}"#, "maxPets"), (#"{"maxPets": 21}"#, "maxPets"),
    (#"{"seasons": [{"from": "02-30", "until": "03-05", "price": 1}]}"#, "seasons.from"),
    (#"{"seasons": [{"from": "02-01", "price": 1}]}"#, "seasons.until"),
    (#"{"seasons": [{"from": "02-01", "until": "02-01", "price": 1}]}"#, "seasons.until"),
    (#"{"seasons": [{"from": "02-01", "until": "2027-03-01", "price": 1}]}"#, "seasons.until"),
    (#"{"seasons": [{"from": "2027-03-02", "until": "2027-03-01", "price": 1}]}"#, "seasons.until"),
    (#"{"seasons": [{"from": "02-01", "until": "03-01"}]}"#, "seasons.price"),
    (#"{"seasons": [{"from": "02-01", "until": "03-01", "minNights": 0}]}"#, "seasons.minNights"),
    (
      #"{"seasons": [{"from": "02-01", "until": "03-01", "arrivalDays": ["samstag"]}]}"#,
      "seasons.arrivalDays"
    ),
    (#"{"discounts": [{"minNights": 7, "percent": 100}]}"#, "discounts.percent"),
    (#"{"discounts": [{"percent": 10}]}"#, "discounts.minNights"),
    (#"{"taxes": [{"name": "Tax", "amount": 2}]}"#, "taxes.per"),
    (#"{"taxes": [{"name": "Tax", "amount": 2, "per": "stay", "percent": 1}]}"#, "taxes.amount"),
    (#"{"taxes": [{"name": "A\nB", "percent": 1}]}"#, "taxes.name"),
    (#"{"taxes": [{"name": "A", "percent": 60}, {"name": "B", "percent": 60}]}"#, "taxes.percent"),
  ])
  func badRatesAreRefusedByName(rates: String, field: String) throws {
    let plain = String(decoding: try JSONEncoder().encode(Listing.fixture()), as: UTF8.self)
    let error = thrown { try Listing(json: Data(#"\#(plain.dropLast()),"rates":\#(rates)}"#.utf8)) }
    #expect((error as? StayError)?.field ?? (error as? DecodingError)?.field == "rates.\(field)")
  }

  @Test func theDearestPossibleRatesAreStillExact() throws {
    let tax = Rates.Tax(name: "Tax", charge: .amount(9_999_999, per: .guestNight, maxNights: nil))
    let dearest = try Listing.fixture(price: Listing.largestPrice) {
      ($0.guests, $0.minNights, $0.extraGuestFee) = (200, Listing.longestStay, 999_999_999)
      $0.rates = Rates(
        petFee: 999_999_999, maxPets: 20,
        taxes: Array(repeating: tax, count: 9) + [.init(name: "Tax", charge: .percent(100))])
    }
    let pricing = try Pricing(
      currency: .usd, cleaningFee: Listing.largestPrice, servicePercent: 100)
    let quote = try pricing.quote(
      for: dearest, nights: 3650, from: .of(month: 1, 1), party: Party(guests: 200, pets: 20))

    let rent: Int64 = 9_999_999_999 * 3650
    let fees: Int64 = 999_999_999 * (199 * 3650 + 20) + 9_999_999_999
    let taxes: Int64 = 9_999_999 * 200 * 3650 * 9
    #expect(quote.total.wholePart == 3 * rent + fees + taxes)
  }

  @Test func aDamagedTariffGivesSomeTotalWithoutStoppingTheProcess() throws {
    var random = SeededRandom(seed: 1)
    let pricer = TripPricer(pricing: .standard, dates: try .of(month: 12, 20, to: 90))
    let totals = (0..<300).map { _ in
      let bytes = (0..<random.integer(1...60)).map { _ in
        random.pick([0, 1, 3, 127, 200, 255] as [UInt8])
      }
      return bytes.withUnsafeBytes {
        pricer.total(base: 100, tariff: $0, nights: 70, party: Party(guests: 2))
      }
    }
    #expect(Set(totals).count > 100)
  }

  @Test func aCalendarShowsPricesAndSaysWhyNobodyCanArrive() throws {
    let availability = Availability(of: stay, in: .usd, today: .of(month: 1, 1))
    let decoded = try Availability(json: JSONEncoder().encode(availability))
    let cells = StayCalendar(availability: decoded, dates: nil).month(of: .of(month: 7, 1)).cells

    #expect(cells[1...3].map(\.price) == ["$240", "$240", "$200"])
    #expect(cells[1...3].map(\.isEnabled) == [false, true, false])
    #expect(cells[1].label == "Friday 2 July 2027, check-in only on Saturday, $240")
    #expect(decoded.nights(from: .of(month: 7, 3)) == 7...365)
  }

  @Test func theSampleHasSeasonsOnHalfOfItsStaysAndShowsTheRest() {
    let rates = SampleCatalog(count: 400).compactMap(\.rates)
    #expect((170...230).contains(rates.count { !$0.seasons.isEmpty }))
    #expect(rates.contains { !$0.discounts.isEmpty && !$0.taxes.isEmpty && $0.petFee != nil })
  }
}
