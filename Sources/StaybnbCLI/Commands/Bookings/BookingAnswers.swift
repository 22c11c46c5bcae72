import StaybnbBackend
import StaybnbCore

/// `staybnb bookings approve`, `decline`, `cancel` and `note`
enum BookingAnswers {
  private static let references = Parameter<[String]>.operands(
    "REFERENCE", .text, count: 0...Int.max, help: BookingParameters.referenceHelp)
  private static let email = Parameter<String?>.option(
    "--email", "EMAIL", .text, help: "Also every booking of this address that is not over")
  private static let refund = Parameter<RefundChoice?>.option(
    "--refund", "AMOUNT|all|policy",
    ValueFormat("an amount such as 12.50, all or policy") {
      ["all": .everything, "policy": .byPolicy][$0] ?? Amount($0).map(RefundChoice.amount)
    }, help: "What each guest gets back (default: all, unless the stay has begun)")
  private static let text = Parameter.operand("TEXT", .text, help: "The note, or none to remove it")

  static let commands = [approve, decline, cancel, note]

  private static let approve = Command(
    "approve", summary: "Approve a request",
    details: "It is then confirmed, or waits for the guest's payment.",
    parameters: [BookingParameters.reference, SharedParameters.database],
    examples: ["staybnb bookings approve K7MQ4XTA"]
  ) { arguments in
    let host = try arguments.existingHost()
    let change = try arguments.withReference(host.approve)
    try change.report("Approved", orAlready: "needs no approval now")
    if let deadline = change.booking.expiresAt {
      let zone = try host.settings().effectiveTimeZone
      try Console.print("It is confirmed if that is paid by \(deadline.longText(in: zone)).")
    }
    try host.clashes(of: change.booking).noteHowToSettle()
  }

  private static let decline = Command(
    "decline", summary: "Decline a request and free its nights",
    parameters: [BookingParameters.reference, SharedParameters.database] + BookingParameters.remark,
    examples: ["staybnb bookings decline K7MQ4XTA --reason 'We are repainting that week.'"]
  ) { arguments in
    let host = try arguments.existingHost()
    try arguments.withReference { try host.decline($0, remark: arguments.remark()) }
      .report("Declined", orAlready: "was declined already")
  }

  private static let cancel = Command(
    "cancel", summary: "Cancel bookings and free their nights",
    details: "If one of them cannot be cancelled, none is.",
    parameters: [references, SharedParameters.database, email, refund] + BookingParameters.remark,
    examples: [
      "staybnb bookings cancel K7MQ4XTA", "staybnb bookings cancel K7MQ4XTA --refund policy",
      "staybnb bookings cancel --email pest@example.com --no-mail",
    ]
  ) { arguments in
    guard !arguments[references].isEmpty || arguments[email] != nil else {
      throw UsageError("REFERENCE is missing")
    }
    let changes = try BookingParameters.withHint {
      try arguments.existingHost().cancel(
        arguments[references], email: arguments[email], refund: arguments[refund],
        remark: arguments.remark())
    }
    if changes.isEmpty { try Console.print("Nothing to do: that address has no booking ahead.") }
    for change in changes {
      try change.report("Cancelled", orAlready: "was \(change.booking.stage.rawValue) already")
    }
  }

  private static let note = Command(
    "note", summary: "Keep a note on a booking, which the guest never sees",
    parameters: [BookingParameters.reference, text, SharedParameters.database],
    examples: ["staybnb bookings note K7MQ4XTA 'Needs the cot.'"]
  ) { arguments in
    let host = try arguments.existingHost()
    let note = arguments[text] == "none" ? nil : arguments[text]
    let record = try arguments.withReference { try host.setNote(note, of: $0) }.record
    try Console.print(
      "\(record.note == nil ? "No note is" : "The note is") on \(record.booking.summary).")
  }
}
