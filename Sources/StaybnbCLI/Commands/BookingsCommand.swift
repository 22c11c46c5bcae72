import StaybnbCore
import StaybnbImport
import StaybnbServer

/// `staybnb bookings`
enum BookingsCommand {
  private static let all = Parameter.toggle("--all", help: "Past and cancelled bookings too")
  private static let reference = Parameter.operand(
    "REFERENCE", .text, help: "The booking's eight letters and digits")

  static let command = Command(
    "bookings", summary: "List, export and cancel bookings",
    subcommands: [list, export, cancel, link])

  private static let list = Command(
    "list", summary: "List current and coming bookings, by check-in",
    parameters: [SharedParameters.database, SharedParameters.onlyStay, all],
    examples: ["staybnb bookings list", "staybnb bookings list --all --stay 'river loft'"]
  ) { arguments in
    let store = try arguments.existingStore()
    let today = try store.settings().today()
    let shown = try bookings(arguments, in: store).filter {
      arguments[all] || ($0.status == .confirmed && $0.dates.checkOut >= today)
    }
    let header = ["REFERENCE", "STATUS", "CHECK-IN", "CHECK-OUT", "GUESTS", "TOTAL"]
    let rows = shown.map {
      [
        $0.reference, $0.status.rawValue, "\($0.dates.checkIn)", "\($0.dates.checkOut)",
        "\($0.quote.guests)", $0.quote.totalText, $0.title, $0.email, $0.name,
      ]
    }
    try TextTable(header: header + ["STAY", "EMAIL", "NAME"], rows: rows).print(
      orNote: arguments[all] ? "No bookings." : "No bookings ahead; --all shows the others.")
  }

  private static let export = Command(
    "export", summary: "Write every booking to standard output as CSV",
    parameters: [SharedParameters.database, SharedParameters.onlyStay],
    examples: ["staybnb bookings export > bookings.csv"]
  ) { arguments in
    let rows = try bookings(arguments, in: arguments.existingStore()).map(BookingCSV.row)
    try Console.write(Array((BookingCSV.header + rows.joined()).utf8))
    Console.note("Exported \(Wording.count(rows.count, "booking")).")
  }

  private static let cancel = Command(
    "cancel", summary: "Cancel a booking and free its nights",
    details: "Staybnb sends no email, so tell the guest yourself.",
    parameters: [reference, SharedParameters.database],
    examples: ["staybnb bookings cancel K7MQ4XTA"]
  ) { arguments in
    let before = try arguments.existingStore().editCalendars { calendars in
      let booking = try booking(arguments[reference], in: calendars)
      _ = try calendars.cancel(booking)
      return booking
    }
    try Console.print(
      before.status == .cancelled
        ? "Nothing to do: \(before.summary) was cancelled already."
        : "Cancelled \(before.summary). Please tell the guest: \(before.email.printable)")
  }

  private static let link = Command(
    "link", summary: "Print a booking's secret link, for a guest who has lost it",
    details: "Whoever has the link can cancel, so send it only to the booking's email address.",
    parameters: [reference, SharedParameters.database, SharedParameters.site],
    examples: ["staybnb bookings link K7MQ4XTA --site https://stays.example.com"]
  ) { arguments in
    let booking = try arguments.existingStore().readCalendars {
      try Self.booking(arguments[reference], in: $0)
    }
    try Console.print(arguments[SharedParameters.site] + SitePath.trip(booking.token))
    Console.note("Send it only to \(booking.email.printable): it can cancel \(booking.summary).")
  }

  private static func bookings(_ arguments: Arguments, in store: any StayStore) throws -> [Booking]
  {
    let stay = try arguments.onlyStay(in: store)
    var bookings: [Booking] = []
    try store.readCalendars {
      try $0.scanBookings { if stay == nil || $0.listing == stay { bookings.append($0) } }
    }
    return bookings
  }

  private static func booking(_ reference: String, in calendars: any CalendarReader) throws
    -> Booking
  {
    guard let booking = try calendars.booking(.reference(reference.uppercased())) else {
      throw StayError(
        .notFound, "there is no booking \(reference); 'staybnb bookings list --all' lists them")
    }
    return booking
  }
}
