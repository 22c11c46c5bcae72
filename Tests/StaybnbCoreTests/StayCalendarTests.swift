import StaybnbTestSupport
import Testing

@testable import StaybnbCore

struct StayCalendarTests {
  private func calendar(taken: [StayDates], nights: ClosedRange<Int> = 1...365) -> StayCalendar {
    let availability = Availability(today: .of(month: 5, 3), nightRange: nights, taken: taken)
    return StayCalendar(availability: availability, dates: nil)
  }

  @Test(arguments: [(7, 10), (12, 15)])
  func aStayMayEndOrBeginOnAnothersDay(checkIn: Int, checkOut: Int) throws {
    var picker = calendar(taken: [try .of(month: 5, 10, to: 12)])
    picker.pick(.of(month: 5, checkIn), nights: 1)
    picker.pick(.of(month: 5, checkOut), nights: 1)
    #expect(try picker.dates == .of(month: 5, checkIn, to: checkOut))
    #expect(!picker.isChoosingCheckOut)
  }

  @Test func aTapBeyondTakenNightsStartsAgain() throws {
    var picker = calendar(taken: [try .of(month: 6, 4, to: 6)])
    picker.pick(.of(month: 6, 1), nights: 5)
    #expect(try picker.dates == .of(month: 6, 1, to: 4))
    picker.pick(.of(month: 6, 10), nights: 5)
    #expect(try picker.dates == .of(month: 6, 10, to: 15))
  }

  @Test func aMonthSaysWhatEachDayIs() throws {
    var picker = calendar(taken: [try .of(month: 5, 10, to: 12)], nights: 2...3)
    #expect(picker.month(of: .of(month: 5, 1)).cells[8].label.hasSuffix("too few free nights"))
    picker.pick(.of(month: 5, 7), nights: 1)
    let may = picker.month(of: .of(month: 1, 1))
    #expect((may.title, may.blanks, may.cells.count) == ("May 2027", 5, 31))
    #expect((may.previous, may.next) == (nil, .of(month: 6, 1)))
    #expect(may.cells[1].role == .past)
    #expect(may.cells[6...11].map(\.role) == [.checkIn, .within, .checkOut, .taken, .taken, .free])
    #expect(may.cells[6...11].map(\.isEnabled) == [true, false, true, true, false, true])
    #expect(may.cells[9].label == "Monday 10 May 2027, check-out only")
  }

  @Test func theCalendarEndsWithTheLastDay() {
    var picker = calendar(taken: [])
    let december = picker.month(of: .last)
    #expect((december.cells.count, december.next) == (31, nil))
    picker.pick(.last, nights: 5)
    #expect(picker.dates == nil)
  }

  @Test(arguments: 1...20 as ClosedRange<UInt64>)
  func noTapsGiveNightsThatCannotBeBooked(seed: UInt64) throws {
    var random = SeededRandom(seed: seed, stream: 0)
    let taken = (0..<4).compactMap { _ in
      StayDates(from: .of(month: 5, random.integer(1...31)), nights: random.integer(1...3))
    }
    let nights = random.integer(1...3)...random.integer(3...9)
    var picker = calendar(taken: taken, nights: nights)
    for _ in 0..<60 {
      let (before, cell) = (
        picker, picker.month(of: .of(month: 5, 1)).cells[random.integer(0...30)]
      )
      picker.pick(cell.day, nights: 5)
      #expect(cell.isEnabled || picker == before)
      if random.chance(0.2) { picker.setNights(random.integer(-2...20)) }
      guard let dates = picker.dates else { continue }
      #expect(nights.contains(dates.nights) && dates.checkIn >= .of(month: 5, 3))
      #expect(!taken.contains(where: dates.overlaps))
    }
  }
}
