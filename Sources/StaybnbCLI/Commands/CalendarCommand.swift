import StaybnbCore
import StaybnbServer

/// `staybnb calendar`
enum CalendarCommand {
  private static let day = ValueFormat(Day.expectedText) { Day($0) }
  private static let from = Parameter.operand("FROM", day, help: "The first night, as YYYY-MM-DD")
  private static let until = Parameter<[Day]>.operands(
    "UNTIL", day, count: 0...1,
    help: "The morning after the last night, like a check-out (default: the day after FROM)")
  private static let reader = Parameter<String?>.option(
    "--for", "FEED", .feedName, help: "For the site of this feed: adds the other feeds' blocks")
  private static let renew = Parameter.toggle(
    "--renew", help: "Make a new address; the stay's old ones stop working")

  static let command = Command(
    "calendar", summary: "Show, block, unblock and publish a stay's nights",
    subcommands: [show, block, unblock, address])

  private static let show = Command(
    "show", summary: "List a stay's booked and blocked nights, from today on",
    parameters: [SharedParameters.stay, SharedParameters.database],
    examples: ["staybnb calendar show 'river loft'"]
  ) { arguments in
    let store = try arguments.existingStore()
    let (stay, today) = try (arguments.stay(in: store), store.settings().today())
    let holds = try store.readCalendars { try $0.holds(of: stay.id) }
    let rows = holds.filter { $0.dates.checkOut > today }.map {
      ["\($0.dates.checkIn)", "\($0.dates.checkOut)", "\($0.dates.nights)", $0.cause.text]
    }
    Console.note("The calendar of \(stay). Today is \(today).")
    try TextTable(header: ["FROM", "UNTIL", "NIGHTS", "TAKEN BY"], rows: rows)
      .print(orNote: "Every night is free.")
  }

  private static let block = Command(
    "block", summary: "Keep nights from being booked",
    parameters: [SharedParameters.stay, from, until, SharedParameters.database],
    examples: ["staybnb calendar block 'river loft' 2030-06-10 2030-06-13"]
  ) { arguments in
    let (dates, store) = try (nights(arguments), arguments.existingStore())
    let (stay, today) = try (arguments.stay(in: store), store.settings().today())
    guard dates.checkOut > today else {
      throw StayError(.againstRules, "those nights are over: today is \(today)")
    }
    let clashes = try store.editCalendars { calendars in
      try calendars.block(dates, of: stay.id)
      return try calendars.bookings(of: stay.id, clashingWith: [dates])
    }
    try Console.print("Blocked \(dates.runText), at \(stay).")
    for booking in clashes { Console.note("Clash: \(booking.summary) stands until you cancel it.") }
  }

  private static let unblock = Command(
    "unblock", summary: "Free blocked nights",
    details: "Nights that a booking or a feed holds stay taken, and are listed.",
    parameters: [SharedParameters.stay, from, until, SharedParameters.database],
    examples: ["staybnb calendar unblock 'river loft' 2030-06-11"]
  ) { arguments in
    let (dates, store) = try (nights(arguments), arguments.existingStore())
    let stay = try arguments.stay(in: store)
    let (count, holds) = try store.editCalendars {
      try ($0.unblock(dates, of: stay.id), $0.holds(of: stay.id))
    }
    try Console.print("Unblocked \(Wording.count(count, "night")) at \(stay).")
    for hold in holds {
      guard let shared = hold.dates.shared(with: dates) else { continue }
      Console.note("Still taken by \(hold.cause.text): \(shared.runText).")
    }
  }

  private static let address = Command(
    "address", summary: "Print the secret iCalendar address that other sites subscribe to",
    details: """
      It gives the stay's bookings and your own blocks, without guests' details. To pass
      one site's nights on to another, give each site the address made --for its feed.
      """,
    parameters: [
      SharedParameters.stay, SharedParameters.database, SharedParameters.site, reader, renew,
    ],
    examples: [
      "staybnb calendar address 'river loft' --site https://stays.example.com",
      "staybnb calendar address 'river loft' --site https://stays.example.com --for vrbo",
    ]
  ) { arguments in
    let store = try arguments.existingStore()
    let stay = try arguments.stay(in: store)
    let token = try store.editCalendars { calendars in
      if let name = arguments[reader] { _ = try calendars.feed(name, of: stay) }
      if !arguments[renew], let token = try calendars.calendarToken(of: stay.id) { return token }
      let token = SecretToken()
      try calendars.setCalendarToken(token, of: stay.id)
      return token
    }
    try Console.print(
      arguments[SharedParameters.site] + SitePath.calendar(token, for: arguments[reader]))
  }

  private static func nights(_ arguments: Arguments) throws -> StayDates {
    let first = arguments[from]
    let end = arguments[until].first ?? first.adding(days: 1)
    guard let dates = try? StayDates(checkIn: first, checkOut: end) else {
      throw UsageError("UNTIL must be after FROM: it is the morning after the last night")
    }
    return dates
  }
}
