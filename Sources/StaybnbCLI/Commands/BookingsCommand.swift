import StaybnbBackend
import StaybnbCore
import StaybnbImport
import StaybnbServer

/// `staybnb bookings`
enum BookingsCommand {
  private static let all = Parameter.toggle("--all", help: "Past and cancelled bookings too")
  private static let reference = Parameter.operand(
    "REFERENCE", .text, help: "The booking's eight letters and digits")

  static let command = Command(
    "bookings", summary: "List, show, export and cancel bookings",
    subcommands: [list, show, export, cancel, link])

  private static let list = Command(
    "list", summary: "List current and coming bookings, by check-in",
    parameters: [SharedParameters.database, SharedParameters.onlyStay, all],
    examples: ["staybnb bookings list", "staybnb bookings list --all --stay 'river loft'"]
  ) { arguments in
    let host = try arguments.existingHost()
    let stay = try arguments.onlyStay(in: host)
    let shown = try host.bookings(of: stay, upcomingOnly: !arguments[all])
    let clashes = try host.clashes(of: stay)
    try TextTable(bookings: shown, clashes: clashes).print(
      orNote: arguments[all] ? "No bookings." : "No bookings ahead; --all shows the others.")
    clashes.noteHowToSettle()
  }

  private static let show = Command(
    "show", summary: "Show a booking, with its party and each item of its price",
    parameters: [reference, SharedParameters.database],
    examples: ["staybnb bookings show K7MQ4XTA"]
  ) { arguments in
    let host = try arguments.existingHost()
    let booking = try withHint { try host.booking(reference: arguments[reference]) }
    let clashes = try host.clashes(of: booking.listing).filter { $0.reference == booking.reference }
    try Console.print(booking.details(clashes: clashes))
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

  private static let cancel = Command(
    "cancel", summary: "Cancel a booking and free its nights",
    details: "Staybnb sends no email, so tell the guest yourself.",
    parameters: [reference, SharedParameters.database],
    examples: ["staybnb bookings cancel K7MQ4XTA"]
  ) { arguments in
    let host = try arguments.existingHost()
    let outcome = try withHint { try host.cancel(reference: arguments[reference]) }
    let booking = outcome.booking
    try Console.print(
      outcome.isRepeat
        ? "Nothing to do: \(booking.summary) was cancelled already."
        : "Cancelled \(booking.summary). Please tell the guest: \(booking.email.printable)")
  }

  private static let link = Command(
    "link", summary: "Print a booking's secret link, for a guest who has lost it",
    details: "Whoever has the link can cancel, so send it only to the booking's email address.",
    parameters: [reference, SharedParameters.database, SharedParameters.site],
    examples: ["staybnb bookings link K7MQ4XTA --site https://stays.example.com"]
  ) { arguments in
    let host = try arguments.existingHost()
    let booking = try withHint { try host.booking(reference: arguments[reference]) }
    try Console.print(arguments[SharedParameters.site] + SitePath.trip(booking.token))
    Console.note("Send it only to \(booking.email.printable): it can cancel \(booking.summary).")
  }

  /// Says where references are listed, if `body` finds no booking.
  private static func withHint<Result>(_ body: () throws -> Result) throws -> Result {
    do {
      return try body()
    } catch let error as StayError where error.kind == .notFound {
      throw StayError(.notFound, "\(error); 'staybnb bookings list --all' lists them")
    }
  }
}
