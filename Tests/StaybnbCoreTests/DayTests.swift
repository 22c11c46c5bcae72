import Foundation
import StaybnbCore
import Testing

struct DayTests {
  @Test func daysAgreeWithFoundationsCalendar() throws {
    var calendar = Calendar(identifier: .gregorian)
    calendar.timeZone = .gmt
    for number in Array(stride(from: -130_000, to: 2_932_896, by: 4999)) + Array(20_800...21_300) {
      let date = Date(timeIntervalSince1970: Double(number) * 86_400)
      let parts = calendar.dateComponents([.year, .month, .day, .weekday], from: date)
      let day = Day(number: number)

      #expect([day.year, day.month, day.day] == [parts.year, parts.month, parts.day])
      #expect((day.weekday + 1) % 7 + 1 == parts.weekday)
      #expect(Day(day.description) == day)
    }
  }

  @Test(arguments: [
    "2027-02-29", "2027-13-01", "2027-00-10", "0000-01-01", "2027-6-1", "2027/06/01",
  ])
  func impossibleDaysAreRefused(text: String) {
    #expect(Day(text) == nil)
  }

  @Test func arithmeticStopsAtTheEndsOfTheCalendar() {
    #expect(Day(number: 0).adding(days: .max).description == "9999-12-31")
    #expect(Day(number: 0).adding(days: .min).description == "0001-01-01")
  }

  @Test(arguments: [("2026-10-25", "2026-10-26"), ("2027-03-28", "2027-03-29")])
  func aNightWhenTheClocksChangeIsOneNight(checkIn: String, checkOut: String) throws {
    let dates = try StayDates(checkIn: #require(Day(checkIn)), checkOut: #require(Day(checkOut)))
    #expect(dates.nights == 1)
  }
}
