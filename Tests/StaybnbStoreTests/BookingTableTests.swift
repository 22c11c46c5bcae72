import StaybnbCore
import StaybnbDatabase
import StaybnbTestSupport
import Testing

struct BookingTableTests {
  @Test func theDatabaseItselfRefusesANightThatIsSold() throws {
    let stay = try Listing.fixture()
    let catalog = try TemporaryCatalog([stay])
    let first = try catalog.service.book(.fixture(stay, .of(month: 7, 1, to: 4)), key: "first")
    let second = try Booking(
      token: SecretToken(), reference: "SECOND", status: .confirmed, listing: stay.id, title: "",
      location: nil, dates: .of(month: 6, 28, to: 32), name: "", email: "", quote: first.quote,
      bookedOn: first.bookedOn)
    #expect(throws: StayError.datesTaken(second.dates)) {
      try catalog.database.write { try $0.save(BookingRecord(second, requestKey: "second")) }
    }
    #expect(try catalog.service.availability(of: stay.id).taken == [first.dates])
  }
}
