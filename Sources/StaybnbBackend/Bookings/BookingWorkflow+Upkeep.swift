import StaybnbCore

/// What changes a booking without ending it or moving money: moves, reminders and erasure.
extension BookingWorkflow {
  /// The guest is reminded of a balance this many days before it is due.
  static let balanceNoticeDays = 3

  /// Gives the booking another stay, other nights or another price. Its link and terms stay.
  func move(to stay: Listing, dates: StayDates, quote: Quote, reason: String?) {
    let old = booking
    guard (stay.id, dates, quote.total) != (old.listing, old.dates, old.quote.total) else { return }
    record.booking.listing = stay.id
    (record.booking.title, record.booking.location) = (stay.title, stay.location)
    (record.booking.dates, record.booking.quote) = (dates, quote)
    record.booking.moves += 1
    // What was let off already counts towards a fall in price.
    record.waived = record.waived.less(old.quote.total.less(quote.total))
    func text(_ booking: Booking) -> String {
      "\(booking.title), \(booking.dates.longText), \(booking.quote.totalText)"
    }
    log("Moved from \(text(old)) to \(text(booking))", words: reason)
    if booking.stage != .awaitingEmail { tell(guest: .changed(from: old, reason: reason)) }
    restartReminders()
    refundExcess()
    confirmIfPaid()
  }

  /// Starts the count to each reminder, and to an overdue balance, from today. It leaves out those
  /// that are due already, since the letter that goes out now says the same.
  func restartReminders() {
    record.sentReminders = []
    record.dueFrom = today
    guard booking.stage == .confirmed else { return }
    if today.days(until: booking.dates.checkIn) <= settings.bookings.arrivalMailDays {
      record.sentReminders.insert(.arrival)
    }
    if let day = record.balanceDay, today.days(until: day) <= Self.balanceNoticeDays {
      record.sentReminders.insert(.balance)
    }
  }

  func send(_ reminder: BookingRecord.Reminders) {
    record.sentReminders.insert(reminder)
    switch reminder {
    case .arrival: tell(guest: .arrival)
    case .balance: tell(guest: .balanceDue)
    default: tell(host: .overdue)
    }
  }

  /// Removes all that is known of the guest. The nights, the amounts and the link stay.
  func erase() throws {
    try transaction.eraseTraces(of: booking.reference)
    try transaction.eraseTraces(ofEmail: booking.email)
    (record.booking.name, record.booking.email) = ("Erased guest", "")
    (record.booking.phone, record.booking.message) = (nil, nil)
    (record.note, record.emailCode, record.isErased) = (nil, nil, true)
    // The guest's own program chose the key, and Stripe's messages can quote an address.
    record.requestKey = "erased-\(SecretToken())"
    for transfer in record.transfers { update(transfer) { $0.problem = nil } }
    log("Erased the guest’s details")
  }
}
