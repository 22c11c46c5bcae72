import StaybnbBackend
import StaybnbCore

/// `staybnb bookings mode`, `bar`, `unbar` and `erase`
enum BookingGuests {
  private static let newMode = Parameter<[BookingSettings.Mode?]>.operands(
    "MODE",
    ValueFormat<BookingSettings.Mode?>("instant, request or site") {
      $0 == "site" ? .some(nil) : BookingSettings.Mode(rawValue: $0).map { $0 }
    }, count: 0...1, help: "instant, request, or site to follow 'settings --booking-mode'")
  private static let addresses = Parameter<[String]>.operands(
    "EMAIL", .text, count: 0...Int.max,
    help: "The addresses; with none, it lists those that are barred")
  private static let address = Parameter.operand("EMAIL", .text, help: "The address")
  private static let email = Parameter<String?>.option(
    "--email", "EMAIL", .text, help: "The guest's address")
  private static let reference = Parameter<String?>.option(
    "--reference", "REFERENCE", .text, help: "Only this booking, in place of an address")

  static let commands = [mode, bar, unbar, erase]

  private static let mode = Command(
    "mode", summary: "Show or set whether one stay is booked instantly or on request",
    parameters: [SharedParameters.stay, newMode, SharedParameters.database],
    examples: ["staybnb bookings mode 'river loft' request"]
  ) { arguments in
    let host = try arguments.existingHost()
    let stay = try arguments.stay(in: host)
    if let mode = arguments[newMode].first { try host.setBookingMode(mode, of: stay.id) }
    let own = try host.bookingMode(of: stay.id)
    let mode = try own ?? host.settings().bookings.mode
    try Console.print("\(stay.quoted): \(mode.rawValue)\(own == nil ? ", as the site is" : "")")
  }

  private static let bar = Command(
    "bar", summary: "Refuse new bookings from email addresses",
    details: "Their bookings still stand: 'staybnb bookings cancel --email' cancels them.",
    parameters: [addresses, SharedParameters.database],
    examples: ["staybnb bookings bar pest@example.com", "staybnb bookings bar"]
  ) { arguments in
    let host = try arguments.existingHost()
    for email in arguments[addresses] {
      let isNew = try host.setBarred(true, email: email)
      try Console.print("\(email.printable) is barred\(isNew ? "" : " already").")
    }
    guard arguments[addresses].isEmpty else { return }
    try TextTable(header: ["BARRED"], rows: host.barredAddresses().map { [$0] })
      .print(orNote: "No address is barred.")
  }

  private static let unbar = Command(
    "unbar", summary: "Let a barred address book again",
    parameters: [address, SharedParameters.database],
    examples: ["staybnb bookings unbar pest@example.com"]
  ) { arguments in
    let wasBarred = try arguments.existingHost().setBarred(false, email: arguments[address])
    try Console.print(
      "\(arguments[address].printable) \(wasBarred ? "can book again" : "was not barred").")
  }

  private static let erase = Command(
    "erase", summary: "Remove a guest from bookings, history and mail, for good",
    details: "The nights and the amounts stay. Backups and Stripe still have what they had.",
    parameters: [SharedParameters.database, email, reference],
    examples: ["staybnb bookings erase --email guest@example.com"]
  ) { arguments in
    let host = try arguments.existingHost()
    let erased: [BookingRecord]
    if let reference = arguments[reference] {
      try arguments.refuse([email], beside: "--reference")
      erased = try BookingParameters.withHint { try host.erase(reference: reference) }
    } else {
      erased = try host.erase(email: arguments.required(email))
    }
    try Console.print(
      erased.isEmpty
        ? "Nothing to do: no booking has that guest's details."
        : "Erased the guest from \(Wording.count(erased.count, "booking")).")
    let today = try host.today()
    for (booking, owed) in erased.map({ ($0.booking, $0.excess) }) {
      if TripGroup(of: booking, today: today) == .upcoming {
        Console.note("Booking \(booking.reference) still holds \(booking.dates.runText).")
      }
      if owed > 0 {
        let sum = booking.quote.currency.format(owed)
        Console.note("You still owe \(sum) for booking \(booking.reference).")
      }
    }
    if try arguments[email].map(host.isBarred) == true {
      Console.note("The address is still kept as barred: 'staybnb bookings unbar' removes it.")
    }
  }
}
