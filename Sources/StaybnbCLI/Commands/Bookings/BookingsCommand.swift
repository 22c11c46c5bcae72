import StaybnbBackend
import StaybnbCore
import StaybnbImport
import StaybnbServer

/// `staybnb bookings`, and those of its commands that only read.
enum BookingsCommand {
  private static let all = Parameter.toggle("--all", help: "Past and cancelled bookings too")

  static let command = Command(
    "bookings", summary: "List, answer, change and cancel bookings, and record their payments",
    subcommands: [list, show, export, link] + BookingAnswers.commands + BookingPlacing.commands
      + BookingMoney.commands + BookingGuests.commands)

  private static let list = Command(
    "list", summary: "List current and coming bookings and requests, by check-in",
    parameters: [SharedParameters.database, SharedParameters.onlyStay, all],
    examples: ["staybnb bookings list", "staybnb bookings list --all --stay 'river loft'"]
  ) { arguments in
    let host = try arguments.existingHost()
    let stay = try arguments.onlyStay(in: host)
    let shown = try host.bookings(of: stay, upcomingOnly: !arguments[all])
    let clashes = try host.clashes(of: stay)
    try TextTable(records: shown, clashes: clashes, zone: host.settings().effectiveTimeZone).print(
      orNote: arguments[all] ? "No bookings." : "No bookings ahead; --all shows the others.")
    clashes.noteHowToSettle()
  }

  private static let show = Command(
    "show", summary: "Show a booking, with its price, its payments and its history",
    parameters: [BookingParameters.reference, SharedParameters.database],
    examples: ["staybnb bookings show K7MQ4XTA"]
  ) { arguments in
    let host = try arguments.existingHost()
    let (record, history) = try arguments.withReference(host.booking(reference:))
    let clashes = try host.clashes(of: record.booking)
    try Console.print(
      record.details(history: history, clashes: clashes, zone: host.settings().effectiveTimeZone))
    clashes.noteHowToSettle()
  }

  private static let export = Command(
    "export", summary: "Write every booking to standard output as CSV",
    parameters: [SharedParameters.database, SharedParameters.onlyStay],
    examples: ["staybnb bookings export > bookings.csv"]
  ) { arguments in
    let host = try arguments.existingHost()
    let all = try host.bookings(of: arguments.onlyStay(in: host), upcomingOnly: false)
    try Console.write(Array(BookingCSV.text(of: all).utf8))
    Console.note("Exported \(Wording.count(all.count, "booking")).")
  }

  private static let link = Command(
    "link", summary: "Print a booking's secret link, for a guest who has lost it",
    details: "Whoever has the link can cancel, so send it only to the booking's email address.",
    parameters: [BookingParameters.reference, SharedParameters.database, SharedParameters.site],
    examples: ["staybnb bookings link K7MQ4XTA --site https://stays.example.com"]
  ) { arguments in
    let host = try arguments.existingHost()
    let booking = try arguments.withReference(host.booking(reference:)).record.booking
    try Console.print(arguments.site(of: host) + SitePath.trip(booking.token))
    let guest = booking.email.isEmpty ? "the guest" : booking.email.printable
    Console.note("Send it only to \(guest): it can cancel \(booking.summary).")
  }
}
