import StaybnbBackend
import StaybnbCore

/// `staybnb bookings paid`, `refunded` and `refund`
enum BookingMoney {
  private static let paidAmount = Parameter<[Amount]>.operands(
    "AMOUNT", .amount, count: 0...1, help: "How much (default: what was due)")
  private static let refundAmount = Parameter<[Amount]>.operands(
    "AMOUNT", .amount, count: 0...1, help: "How much (default: what the guest is owed)")
  private static let undo = Parameter.toggle(
    "--undo", help: "Strike out the last payment that you recorded")
  private static let keep = Parameter<Amount?>.option(
    "--keep", "AMOUNT", .amount,
    help: "For a booking that has ended: how much of it you keep (default: none)")
  private static let goodwill = "What goes beyond what is owed comes off the booking's price."

  static let commands = [paid, refunded, refund]

  private static let paid = Command(
    "paid", summary: "Record a payment that the guest has made to you",
    parameters: [BookingParameters.reference, paidAmount, SharedParameters.database, keep, undo],
    examples: ["staybnb bookings paid K7MQ4XTA", "staybnb bookings paid K7MQ4XTA 150"]
  ) { arguments in
    let host = try arguments.existingHost()
    guard arguments[undo] else {
      let change = try arguments.withReference {
        try host.recordPayment(arguments[paidAmount].first, keeping: arguments[keep], for: $0)
      }
      return try report("Recorded a payment for", change)
    }
    try arguments.refuse([keep], beside: "--undo")
    guard arguments[paidAmount].isEmpty else { throw UsageError("AMOUNT does not go with --undo") }
    try report("Struck out the last payment for", arguments.withReference(host.undoPayment))
  }

  private static let refunded = Command(
    "refunded", summary: "Record a refund that you have made yourself", details: goodwill,
    parameters: [BookingParameters.reference, refundAmount, SharedParameters.database],
    examples: ["staybnb bookings refunded K7MQ4XTA"]
  ) { try report("Recorded a refund for", makeRefund(by: .direct, $0)) }

  private static let refund = Command(
    "refund", summary: "Have Stripe pay money back to the guest's card", details: goodwill,
    parameters: [BookingParameters.reference, refundAmount, SharedParameters.database],
    examples: ["staybnb bookings refund K7MQ4XTA 50"]
  ) { try report("The server will ask Stripe to refund", makeRefund(by: .card, $0)) }

  private static func makeRefund(by method: PaymentPlan.Method, _ arguments: Arguments) throws
    -> BookingChange
  {
    try arguments.withReference {
      try arguments.existingHost().refund(arguments[refundAmount].first, for: $0, by: method)
    }
  }

  private static func report(_ deed: String, _ change: BookingChange) throws {
    let booking = change.booking
    try Console.print("\(deed) \(booking.summary), which is \(booking.stage.title.lowercased()).")
    for line in change.record.accountLines { try Console.print(line) }
  }
}
