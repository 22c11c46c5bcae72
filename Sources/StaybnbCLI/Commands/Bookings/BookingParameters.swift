import StaybnbBackend
import StaybnbCore

/// What several of the `bookings` commands take.
enum BookingParameters {
  static let referenceHelp = "The booking's eight letters and digits"
  static let reference = Parameter.operand("REFERENCE", .text, help: referenceHelp)
  static let reason = Parameter<String?>.option(
    "--reason", "TEXT", .text, help: "Words for the guest's email")
  static let noMail = Parameter.toggle("--no-mail", help: "Send nobody an email about this")
  static let remark: [any AnyParameter] = [reason, noMail]

  /// Says where references are listed, if `body` finds no booking.
  static func withHint<Result>(_ body: () throws -> Result) throws -> Result {
    do {
      return try body()
    } catch let error as StayError
      where error.kind == .notFound && error.message.hasPrefix("there is no booking")
    {
      throw StayError(.notFound, "\(error); 'staybnb bookings list --all' lists them")
    }
  }
}

extension Arguments {
  /// Calls `body` with the `REFERENCE` operand.
  func withReference<Result>(_ body: (String) throws -> Result) throws -> Result {
    try BookingParameters.withHint { try body(self[BookingParameters.reference]) }
  }

  func remark() throws -> HostRemark {
    try HostRemark(
      reason: self[BookingParameters.reason], sendsMail: !self[BookingParameters.noMail])
  }
}

extension HostService {
  func clashes(of booking: Booking) throws -> [FeedClash] {
    try clashes(of: booking.listing).filter { $0.reference == booking.reference }
  }
}

extension BookingChange {
  /// Prints what was done, whether the guest hears of it, and where the money stands. `state`
  /// ends the sentence for a repeat, as in "was cancelled already".
  func report(_ deed: String, orAlready state: String) throws {
    guard !isRepeat else { return try Console.print("Nothing to do: \(booking.summary) \(state).") }
    let guest = [booking.email, booking.phone ?? ""].first { !$0.isEmpty }?.printable
    let telling =
      toldGuest ? " The guest will get an email." : guest.map { " Please tell the guest: \($0)" }
    try Console.print("\(deed) \(booking.summary).\(telling ?? "")")
    for line in record.accountLines { try Console.print(line) }
  }
}
