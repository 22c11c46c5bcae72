import StaybnbCore
import StaybnbTestSupport
import Testing

struct QuoteTests {
  @Test(arguments: [
    ("120", 5, ["600", "85", "84"], "769"), ("185", 5, ["925", "85", "129"], "1139"),
    ("19.99", 3, ["59.97", "85", "8"], "152.97"),
  ])
  func theTotalIsTheSumOfTheLines(price: String, nights: Int, lines: [String], total: String) throws
  {
    let listing = try Listing.fixture(price: #require(Amount(price)))
    let quote = try Pricing.standard.quote(for: listing, nights: nights, guests: 2)

    #expect(quote.lines.map(\.kind) == [.nights, .cleaning, .service])
    #expect(quote.lines.map(\.amount.description) == lines)
    #expect(quote.total.description == total)
  }

  @Test(
    arguments: [(guests: 2, extra: nil), (guests: 3, extra: 75), (guests: 4, extra: 150)]
      as [(Int, Amount?)])
  func guestsBeyondThoseIncludedPayForEachNight(guests: Int, extra: Amount?) throws {
    let listing = try Listing.fixture { ($0.includedGuests, $0.extraGuestFee) = (2, 15) }
    let lines = try Pricing.standard.quote(for: listing, nights: 5, guests: guests).lines

    #expect(lines.first { $0.kind == .extraGuests }?.amount == extra)
    #expect(lines.last?.amount == 84)
  }

  @Test func aListingsOwnCleaningFeeWinsAndFeesOfZeroAreLeftOut() throws {
    let free = try Pricing(currency: .usd, cleaningFee: 0, servicePercent: 0)
    let own = try Listing.fixture { $0.cleaningFee = 30 }
    let none = try Listing.fixture { $0.cleaningFee = 0 }

    #expect(try free.quote(for: .fixture(), nights: 1, guests: 1).lines.map(\.kind) == [.nights])
    #expect(try free.quote(for: own, nights: 1, guests: 1).total == 150)
    #expect(try Pricing.standard.quote(for: none, nights: 1, guests: 1).total == 136)
  }

  @Test func aUsualStayKeepsWithinTheListingsLimits() throws {
    let long = try Listing.fixture { ($0.guests, $0.minNights) = (1, 28) }
    let short = try Listing.fixture { $0.maxNights = 3 }
    let usual = [long, short].map { Pricing.standard.quote(for: $0, nearNights: nil, guests: nil) }

    #expect(usual.map(\.nights) == [28, 3])
    #expect(usual.map(\.guests) == [1, 2])
  }

  @Test(arguments: [
    (1, 2, "nights"), (8, 2, "nights"), (Int.max, 2, "nights"), (3, 5, "guests"), (3, 0, "guests"),
  ])
  func aStayOutsideTheLimitsIsRefusedByName(nights: Int, guests: Int, field: String) throws {
    let listing = try Listing.fixture { ($0.minNights, $0.maxNights) = (2, 7) }
    let error = thrown { try Pricing.standard.quote(for: listing, nights: nights, guests: guests) }
    #expect((error as? StayError)?.field == field)
  }

  @Test func theDearestPossibleStayIsStillExact() throws {
    let listing = try Listing.fixture { listing in
      for field in [ListingField.pricePerNight, .guests, .minNights, .extraGuestFee] {
        switch field.kind {
        case .count(let property, let range): property.set(&listing, range.upperBound)
        case .money(let property, let range): property.set(&listing, range.upperBound)
        default: Issue.record("\(field) has no limit")
        }
      }
    }
    let pricing = try Pricing(
      currency: .usd, cleaningFee: Listing.largestPrice, servicePercent: 100)
    let quote = pricing.quote(for: listing, nearNights: .max, guests: .max)

    #expect(quote.total.description == "799359999266349")
  }
}
