import StaybnbBackend
import StaybnbCore

/// `staybnb bookings add` and `move`
enum BookingPlacing {
  private static let from = Parameter.operand(
    "FROM", .day, help: "The day of arrival, as YYYY-MM-DD")
  private static let until = Parameter.operand("UNTIL", .day, help: "The day of departure")
  private static let name = Parameter<String?>.option(
    "--name", "TEXT", .text, help: "The guest's name (needed)")
  private static let email = Parameter<String?>.option(
    "--email", "EMAIL", .text, help: "Where the guest's email goes")
  private static let phone = Parameter<String?>.option(
    "--phone", "NUMBER", .text, help: "The guest's phone number")
  private static let guests = Parameter<Int?>.option(
    "--guests", "N", .wholeNumber, help: "How many people, children included (needed)")
  private static let children = Parameter.option(
    "--children", "N", .wholeNumber, default: 0, help: "How many of them are children")
  private static let pets = Parameter.option(
    "--pets", "N", .wholeNumber, default: 0, help: "How many pets")
  private static let price = Parameter<Amount?>.option(
    "--price", "AMOUNT", .amount, help: "The agreed total (default: what the stay's rates give)")
  private static let byCard = Parameter.toggle(
    "--by-card", help: "The guest pays from the booking's page, if the server has a Stripe key")
  private static let newStay = Parameter<String?>.option(
    "--stay", "STAY", .text, help: "The new stay: \(SharedParameters.stayHelp)")
  private static let newFrom = Parameter<Day?>.option(
    "--from", "DAY", .day, help: "The new day of arrival")
  private static let newUntil = Parameter<Day?>.option(
    "--until", "DAY", .day, help: "The new day of departure (default: after as many nights)")
  private static let newPrice = Parameter<BookingMove.Price?>.option(
    "--price", "AMOUNT|rates",
    ValueFormat("an amount such as 450, or rates") {
      $0 == "rates" ? .byRates : Amount($0).map(BookingMove.Price.agreed)
    }, help: "The new total, or what the stay's rates give (default: the same total)")

  static let commands = [add, move]

  private static let add = Command(
    "add", summary: "Add a booking that you have agreed by phone or in person",
    details: "It is confirmed at once, whatever the rules on notice and length of stay.",
    parameters: [
      SharedParameters.stay, from, until, SharedParameters.database, name, guests, children, pets,
      email, phone, price, byCard, BookingParameters.noMail,
    ],
    examples: [
      "staybnb bookings add 'river loft' 2030-06-10 2030-06-13 --name 'A. Guest' --guests 2 --price 400"
    ]
  ) { arguments in
    guard arguments[from] < arguments[until] else { throw UsageError("UNTIL must be after FROM") }
    let party = try Party(
      guests: arguments.required(guests), children: arguments[children], pets: arguments[pets])
    let host = try arguments.existingHost()
    var entry = try PhoneBooking(
      stay: arguments.stay(in: host).id,
      dates: StayDates(checkIn: arguments[from], checkOut: arguments[until]), party: party,
      name: arguments.required(name))
    (entry.email, entry.phone) = (arguments[email], arguments[phone])
    (entry.price, entry.paysByCard) = (arguments[price], arguments[byCard])
    let change = try host.add(
      entry, remark: HostRemark(sendsMail: !arguments[BookingParameters.noMail]))
    try change.report("Added, at \(change.booking.quote.totalText),", orAlready: "is there already")
  }

  private static let move = Command(
    "move", summary: "Move a booking to other dates or another stay, or change its price",
    details: """
      It keeps its link and its terms. After a rise in price the guest is asked for the
      rest, and after a fall they get back what they have paid too much.
      """,
    parameters: [
      BookingParameters.reference, SharedParameters.database, newStay, newFrom, newUntil, newPrice,
    ] + BookingParameters.remark,
    examples: [
      "staybnb bookings move K7MQ4XTA --from 2030-06-17",
      "staybnb bookings move K7MQ4XTA --stay 'hill house' --price rates",
    ]
  ) { arguments in
    let given: [Any?] = [
      arguments[newStay], arguments[newFrom], arguments[newUntil], arguments[newPrice],
    ]
    guard given.contains(where: { $0 != nil }) else {
      throw UsageError("say what changes, with --stay, --from, --until or --price")
    }
    let host = try arguments.existingHost()
    let move = try BookingMove(
      stay: arguments[newStay].map { try Arguments.stay(named: $0, in: host).id },
      checkIn: arguments[newFrom], checkOut: arguments[newUntil],
      price: arguments[newPrice] ?? .kept)
    let change = try arguments.withReference { try host.move($0, move, remark: arguments.remark()) }
    let booking = change.booking
    try change.report(
      "Now at '\(booking.title.printable)' for \(booking.quote.totalText):",
      orAlready: "is so already")
  }
}
