import StaybnbBackend
import StaybnbCore

/// The forms of a booking's page. Only those that fit the booking are shown, and the backend has
/// the last word.
struct BookingActions {
  let visit: ConsoleVisit
  let record: BookingRecord

  private var booking: Booking { record.booking }
  private var currency: Currency { booking.quote.currency }
  private var stands: Bool { booking.status == .confirmed }

  /// Does what the form asks, and says what was done.
  func act(on form: Submission) throws -> String {
    var service = visit.service
    service.expectedBookingVersion = form.text("version")
    if form.action != "note" {
      form.staleMessage =
        "This booking had changed since you opened it, so that was not done. If you sent the form twice, "
        + "the first one went through: see the history."
    }
    let reference = booking.reference
    func amount(_ name: String, isRequired: Bool = true) throws -> Amount? {
      let amount = form.amount(name, decimals: currency.decimals, isRequired: isRequired)
      try form.check()
      return amount
    }
    switch form.action {
    case "approve": return try service.approve(reference).notice("Approved.")
    case "decline": return try service.decline(reference, remark: form.remark()).notice("Declined.")
    case "paid":
      return try service.recordPayment(
        amount("amount"), keeping: amount("kept", isRequired: false), for: reference
      )
      .notice("The payment is recorded.")
    case "undo": return try service.undoPayment(for: reference).notice("The payment is struck out.")
    case "refund":
      let method: PaymentPlan.Method = form.text("method") == "card" ? .card : .direct
      _ = try service.refund(amount("amount"), for: reference, by: method)
      return method == .card ? "The refund is on its way to the card." : "The refund is recorded."
    case "move":
      let (stay, dates) = (form.stayID(), try form.trip())
      let agreed = try amount("price", isRequired: form.text("pricing") == "agreed")
      let price: BookingMove.Price =
        agreed.map { .agreed($0) } ?? (form.text("pricing") == "rates" ? .byRates : .kept)
      let move = BookingMove(
        stay: stay, checkIn: dates.checkIn, checkOut: dates.checkOut, price: price)
      let change = try service.move(reference, move, remark: form.remark())
      return change.isRepeat ? "Nothing was changed." : change.notice("The booking is changed.")
    case "cancel":
      let sum = try amount("amount", isRequired: form.text("refund") == "amount")
      let refund =
        sum.map(RefundChoice.amount)
        ?? ["all": .everything, "policy": .byPolicy][form.text("refund")]
      return try service.cancel([reference], refund: refund, remark: form.remark())[0].notice(
        "Cancelled.")
    case "note":
      _ = try service.setNote(form.text("note"), of: reference)
      return "The note is saved."
    case "bar", "unbar":
      try service.setBarred(form.action == "bar", email: booking.email)
      return form.action == "bar" ? "This guest can no longer book." : "This guest can book again."
    case "erase":
      guard form.has("sure") else { throw StayError(.invalid, "Tick this to go on", field: "sure") }
      let erased =
        try booking.email.isEmpty
        ? service.erase(reference: reference) : service.erase(email: booking.email)
      return "The guest is erased from \(Wording.count(erased.count, "booking"))."
    default: throw form.unknownAction
    }
  }

  /// What a request waits for, which stands above all else.
  var answer: HTML {
    guard booking.stage == .requested else { return "" }
    let decline = form("decline")
    return .panel(
      "This guest asks to book",
      note:
        "\(booking.title), \(booking.dates.longText), \(booking.quote.party.text), \(booking.quote.totalText).",
      """
      \(form("approve").button("Approve", style: "is-primary"))
      \(decline.fold("Decline", submit: "Decline the request", style: "is-danger", remarkFields(of: decline)))
      """)
  }

  var html: HTML {
    get throws {
      let folds: [HTML?] = try [payment, undo, refund, move, note, cancel, bar, erase]
      return .panel("Actions", "<div>\(folds.compactMap { $0 })</div>")
    }
  }

  private func form(_ action: String, _ values: [String: String] = [:]) -> Form {
    visit.form(action, values: values.merging(["tell": "on"]) { $1 }, version: record.version)
  }

  private func remarkFields(of form: Form) -> HTML {
    "\(form.field("reason", "Message to the guest", .prose(3), hint: "Optional."))\(form.tellField(for: visit))"
  }

  private var payment: HTML? {
    guard !stands || record.outstanding > 0 else { return nil }
    let due = record.nextPayment?.amount ?? record.outstanding
    let form = form("paid", ["amount": due > 0 ? "\(due)" : ""])
    let kept = form.field(
      "kept", "Of which you keep", .decimal, hint: "The rest is owed back to the guest.")
    return form.fold(
      "Record a payment", submit: "Record the payment",
      "\(form.field("amount", "Amount paid (\(currency))", .decimal))\(HTML.when(!stands, kept))")
  }

  private var undo: HTML? {
    record.lastDirectPayment.map {
      form("undo").fold(
        "Strike out a payment", submit: "Strike it out", style: "is-danger",
        "<p>For the payment of \(currency.format($0.amount)), if you recorded it by mistake.</p>")
    }
  }

  private var refund: HTML? {
    guard record.received > 0 else { return nil }
    let card: [Form.Option] =
      record.refundablePayments.isEmpty ? [] : [("card", "Send it back to the card")]
    let form = form("refund", ["amount": record.excess > 0 ? "\(record.excess)" : ""])
    return form.fold(
      "Refund", submit: "Refund it", isOpen: record.excess > 0,
      """
      \(form.field("amount", "Amount to refund (\(currency))", .decimal))
      \(form.field("method", "How", .choice(card + [("direct", "I have paid it back myself")])))
      """)
  }

  private var move: HTML? {
    get throws {
      guard stands else { return nil }
      let dates = booking.dates
      let form = form(
        "move",
        [
          "stay": "\(booking.listing)", "checkIn": "\(dates.checkIn)",
          "checkOut": "\(dates.checkOut)",
        ])
      let prices: [Form.Option] = [
        ("kept", "Keep \(booking.quote.totalText)"), ("rates", "What my rates give"),
        ("agreed", "An agreed total"),
      ]
      return form.fold(
        "Change dates, stay or price", submit: "Change the booking",
        """
        \(form.stayField(among: try visit.service.stays(matching: "")))\(form.tripFields)
        \(form.field("pricing", "Price", .choice(prices)))
        <div data-when="pricing=agreed">\(form.field("price", "Agreed total (\(currency))", .decimal))</div>
        \(remarkFields(of: form))
        """)
    }
  }

  private var note: HTML? {
    guard !record.isErased else { return nil }
    let form = form("note", ["note": record.note ?? ""])
    return form.fold(
      "Write a note", submit: "Save the note",
      form.field("note", "Note", .prose(3), hint: "The guest never sees it."))
  }

  private var cancel: HTML? {
    guard stands else { return nil }
    let form = form("cancel")
    let choices: [Form.Option] =
      (booking.canBeCancelled(on: visit.today) ? [] : [("", "Choose…")]) + [
        ("all", "Everything: \(currency.format(record.received))"),
        (
          "policy", "By the policy: \(currency.format(record.refund(forCancellingOn: visit.today)))"
        ),
        ("amount", "Another amount"),
      ]
    let refund: HTML = """
      \(form.field("refund", "What the guest gets back", .choice(choices)))
      <div data-when="refund=amount">\(form.field("amount", "Amount (\(currency))", .decimal))</div>
      """
    return form.fold(
      "Cancel", submit: "Cancel the booking", style: "is-danger",
      "<p>Its nights are freed, and this cannot be undone.</p>\(HTML.when(record.received > 0, refund))\(remarkFields(of: form))"
    )
  }

  private var bar: HTML? {
    get throws {
      guard !booking.email.isEmpty else { return nil }
      guard try !visit.service.isBarred(booking.email) else {
        return form("unbar").fold(
          "Allow this guest again", submit: "Allow", "<p>This address is barred from booking.</p>")
      }
      return form("bar").fold(
        "Bar this guest", submit: "Bar the address", style: "is-danger",
        "<p>This address can then make no new bookings. Those that it has stand.</p>")
    }
  }

  private var erase: HTML? {
    guard !record.isErased else { return nil }
    let form = form("erase")
    return form.fold(
      "Erase this guest", submit: "Erase their details", style: "is-danger",
      """
      <p>Their name, email, phone and messages are removed from all their bookings. The nights and the amounts stay.</p>
      \(form.tick("sure", "I know that this cannot be undone"))
      """)
  }
}
