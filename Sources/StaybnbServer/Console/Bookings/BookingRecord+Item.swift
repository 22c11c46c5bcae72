import StaybnbCore

extension BookingRecord {
  /// The booking as a line of a list, with its money and what it waits for.
  func item(for visit: ConsoleVisit) -> HTML {
    let dates = booking.dates
    let year = dates.checkIn.year == visit.today.year ? "" : " \(dates.checkOut.year)"
    return .item(
      booking.name, at: ConsoleRoute(.booking, booking.reference),
      details: [booking.title, "\(dates.shortText)\(year) · \(booking.quote.party.text)"],
      end: "<strong>\(booking.quote.totalText)</strong>\(badge(for: visit))")
  }

  /// What is most worth knowing of where it stands.
  func badge(for visit: ConsoleVisit) -> HTML {
    let money = booking.quote.currency
    if excess > 0 { return .badge("Refund \(money.format(excess))", .bad) }
    if booking.stage == .requested, let deadline = booking.expiresAt {
      return .badge("Answer by \(visit.text(deadline))", .waiting)
    }
    guard booking.stage == .confirmed else {
      return .badge(booking.stage.title, booking.stage.isWaiting ? .waiting : .plain)
    }
    guard let next = nextPayment, let day = dueDay else {
      return .badge(paid > 0 && outstanding == 0 ? "Paid" : "Confirmed", .good)
    }
    let sum = money.format(next.amount)
    return day < visit.today
      ? .badge("\(sum) overdue", .bad)
      : .badge("\(sum) due \(day == visit.today ? "today" : day.shortText)", .waiting)
  }
}
