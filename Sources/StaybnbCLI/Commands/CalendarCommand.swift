import StaybnbBackend
import StaybnbCore
import StaybnbServer

/// `staybnb calendar`
enum CalendarCommand {
  private static let from = Parameter.operand("FROM", .day, help: "The first night, as YYYY-MM-DD")
  private static let until = Parameter<[Day]>.operands(
    "UNTIL", .day, count: 0...1,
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
    let host = try arguments.existingHost()
    let stay = try arguments.stay(in: host)
    let (today, holds) = try host.calendar(of: stay.id)
    let rows = holds.map {
      ["\($0.dates.checkIn)", "\($0.dates.checkOut)", "\($0.dates.nights)", $0.cause.text]
    }
    Console.note("The calendar of \(stay.quoted). Today is \(today).")
    try TextTable(header: ["FROM", "UNTIL", "NIGHTS", "TAKEN BY"], rows: rows)
      .print(orNote: "Every night is free.")
  }

  private static let block = Command(
    "block", summary: "Keep nights from being booked",
    parameters: [SharedParameters.stay, from, until, SharedParameters.database],
    examples: ["staybnb calendar block 'river loft' 2030-06-10 2030-06-13"]
  ) { arguments in
    let (dates, host) = try (nights(arguments), arguments.existingHost())
    let stay = try arguments.stay(in: host)
    let clashes = try host.block(dates, of: stay.id)
    try Console.print("Blocked \(dates.runText), at \(stay.quoted).")
    for booking in clashes { Console.note("Clash: \(booking.summary) stands until you cancel it.") }
  }

  private static let unblock = Command(
    "unblock", summary: "Free blocked nights",
    details: "Nights that a booking or a feed holds stay taken, and are listed.",
    parameters: [SharedParameters.stay, from, until, SharedParameters.database],
    examples: ["staybnb calendar unblock 'river loft' 2030-06-11"]
  ) { arguments in
    let (dates, host) = try (nights(arguments), arguments.existingHost())
    let stay = try arguments.stay(in: host)
    let outcome = try host.unblock(dates, of: stay.id)
    try Console.print("Unblocked \(Wording.count(outcome.nights, "night")) at \(stay.quoted).")
    for hold in outcome.stillTaken {
      Console.note("Still taken by \(hold.cause.text): \(hold.dates.runText).")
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
    let host = try arguments.existingHost()
    let token = try host.calendarToken(
      of: arguments.stay(in: host), for: arguments[reader], renews: arguments[renew])
    try Console.print(
      arguments.site(of: host) + SitePath.calendar(token, for: arguments[reader]))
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
