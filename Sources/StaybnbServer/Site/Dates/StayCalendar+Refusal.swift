import StaybnbCore

extension StayCalendar {
  /// Why a tap on a day does nothing. Ask only about a day that cannot be picked.
  func refusal(of day: Day) -> String {
    let open = availability.open
    if let checkIn = dates?.checkIn, isChoosingCheckOut, day > checkIn,
      checkIn.days(until: day) < nightRange.lowerBound
    {
      return GuestText.shortestStay(from: checkIn, nights: nightRange.lowerBound)
    }
    if day < availability.today { return GuestText.dayHasPassed }
    if day < open.first { return GuestText.tooSoon(first: open.first) }
    if let last = open.last, day > last { return GuestText.tooFarAhead(last: last) }
    if availability.isTaken(nightOf: day) { return GuestText.nightIsTaken(day) }
    let least = availability.arrivalRule(on: day).nightRange.lowerBound
    return arrivalRefusal(of: day) ?? GuestText.tooFewFreeNights(from: day, least: least)
  }

  /// Explains a month's free days that are greyed out, before the guest has tried one.
  func arrivalNote(for month: Month) -> String? {
    month.cells.lazy.filter { $0.role == .free }.compactMap { arrivalRefusal(of: $0.day) }.first
  }

  /// The season's days of arrival in words, where this day is not one of them.
  private func arrivalRefusal(of day: Day) -> String? {
    let rule = availability.arrivalRule(on: day)
    return rule.allowsArrival ? nil : GuestText.arrivalOnly(on: rule.arrivalDays)
  }
}
