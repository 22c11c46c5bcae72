import Foundation
import StaybnbCore

/// A season as a form has it: by its first and its last night, which may repeat each year.
enum SeasonFields {
  static func html(in form: Form) -> HTML {
    let days = Weekday.allCases.map { day -> HTML in
      """
      <label class="chip"><input type="checkbox" name="\(day.description)"\
      \(HTML.when(!form.value(day.description).isEmpty, " checked"))>\(day.title.prefix(3))</label>
      """
    }
    return """
      \(form.field("name", "Name of the season", hint: "Optional. A new season replaces one with the same name."))
      \(form.nightFields)\(form.tick("yearly", "Every year"))
      \(HTML.row(form.field("price", "Price a night", .decimal), form.field("weekendPrice", "At weekends", .decimal), form.field("minNights", "Minimum nights", .number)))
      <fieldset class="chips"><legend>Days of arrival, if not any</legend>\(days)</fieldset>
      """
  }

  static func values(of season: Season, today: Day) -> [String: String] {
    var values = [
      "name": season.name, "price": season.price?.description,
      "weekendPrice": season.weekendPrice?.description,
      "minNights": season.minNights?.description,
    ].mapValues { $0 ?? "" }
    for day in season.arrivalDays { values[day.description] = "on" }
    switch (season.from, season.until) {
    case (.once(let from), .once(let until)):
      (values["from"], values["until"]) = ("\(from)", "\(until.adding(days: -1))")
    case (.yearly(let from), .yearly(let until)):
      // The next such nights. Where an edge is 29 February, they may be some years off.
      func days(_ edge: MonthDay) -> [Day] {
        (-1...9).compactMap {
          Day(year: today.year + $0, month: edge.inLeapYear.month, day: edge.inLeapYear.day)
        }
      }
      let runs = days(from).flatMap { first in
        days(until).compactMap { try? StayDates(checkIn: first, checkOut: $0) }
      }
      guard let run = runs.first(where: { $0.checkOut > today && $0.nights <= 365 }) else { break }
      (values["from"], values["until"], values["yearly"]) = (
        "\(run.checkIn)", "\(run.checkOut.adding(days: -1))", "on"
      )
    default: break
    }
    return values
  }

  static func season(in form: Submission, currency: Currency) throws -> Season {
    let prices = ["price", "weekendPrice"].map { form.amount($0, decimals: currency.decimals) }
    let shortest = form.number("minNights")
    let (dates, isYearly) = (try form.nights(), form.has("yearly"))
    guard !isYearly || dates.nights <= 365 else {
      throw StayError.invalid("until", mustBe: "less than a year after the first night")
    }
    func edge(_ day: Day) -> Season.Edge { isYearly ? .yearly(MonthDay(day)) : .once(day) }
    let name = form.text("name").trimmingCharacters(in: .whitespaces)
    return Season(
      name: name.isEmpty ? nil : name, from: edge(dates.checkIn), until: edge(dates.checkOut),
      price: prices[0],
      weekendPrice: prices[1], minNights: shortest,
      arrivalDays: Set(Weekday.allCases.filter { form.has($0.description) }))
  }
}
