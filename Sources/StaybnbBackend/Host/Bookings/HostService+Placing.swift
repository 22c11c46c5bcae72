import StaybnbCore
import StaybnbDatabase

/// A booking that a host enters for a guest.
package struct PhoneBooking: Sendable {
  package let stay: Listing.ID
  package let dates: StayDates
  package let party: Party
  package let name: String
  package var email: String?
  package var phone: String?
  /// The agreed total, or nil for what the stay's rates give.
  package var price: Amount?
  /// Whether the guest pays through Stripe, from the booking's page.
  package var paysByCard = false

  package init(stay: Listing.ID, dates: StayDates, party: Party, name: String) {
    self.stay = stay
    self.dates = dates
    self.party = party
    self.name = name
  }
}

/// Where a host moves a booking. Nil leaves a part as it is.
package struct BookingMove: Sendable {
  package enum Price: Sendable {
    case kept
    /// What the stay's rates give for the new nights.
    case byRates
    case agreed(Amount)
  }

  let stay: Listing.ID?
  let checkIn: Day?
  /// Without it, the booking keeps its length.
  let checkOut: Day?
  let price: Price

  package init(
    stay: Listing.ID? = nil, checkIn: Day? = nil, checkOut: Day? = nil, price: Price = .kept
  ) {
    self.stay = stay
    self.checkIn = checkIn
    self.checkOut = checkOut
    self.price = price
  }
}

/// Adding and moving bookings. The host is bound by taken nights and by the stay's size, and not by
/// the rules on notice, length of stay, days of arrival or free nights.
extension HostService {
  package func add(_ entry: PhoneBooking, remark: HostRemark) throws -> BookingChange {
    let name = try BookingRequest.checked(name: entry.name)
    let email = try entry.email.map(BookingRequest.checked(email:)) ?? ""
    let phone = try BookingRequest.checked(phone: entry.phone ?? "")
    return try database.write { transaction in
      let (settings, stay) = try (transaction.settings(), transaction.existingListing(entry.stay))
      let today = settings.today(at: clock.now)
      try transaction.check(entry.dates, at: stay, for: entry.party, today: today, moving: nil)
      let listed = settings.pricing.quote(
        for: stay, nights: entry.dates.nights, on: entry.dates, party: entry.party)
      var booking = try transaction.unsavedBooking(
        of: stay, dates: entry.dates, name: name, email: email,
        quote: entry.price.map { try listed.agreed(at: $0, for: listed) } ?? listed,
        today: today)
      booking.phone = phone
      booking.terms = settings.bookings.terms(
        mode: .instant, sendsMail: false, takesCards: entry.paysByCard)
      let record = BookingRecord(booking, requestKey: "host-\(SecretToken())")
      return try transaction.change(record, isNew: true, by: .host, at: clock) {
        $0.sendsMail = remark.sendsMail
        $0.startConfirmed()
      }
    }
  }

  /// Moves a booking under the same link. What was paid beyond a new price is refunded.
  package func move(_ reference: String, _ move: BookingMove, remark: HostRemark) throws
    -> BookingChange
  {
    try change(reference, remark) { workflow in
      let (old, transaction) = (workflow.booking, workflow.transaction)
      guard old.status == .confirmed else {
        throw workflow.refusal("it is \(old.stage.title.lowercased())", to: "moved")
      }
      let stay = try transaction.existingListing(move.stay ?? old.listing)
      let checkIn = move.checkIn ?? old.dates.checkIn
      let dates = try StayDates(
        checkIn: checkIn, checkOut: move.checkOut ?? checkIn.adding(days: old.dates.nights))
      try transaction.check(
        dates, at: stay, for: old.quote.party, today: workflow.today, moving: old)
      let listed = workflow.settings.pricing.quote(
        for: stay, nights: dates.nights, on: dates, party: old.quote.party)
      let quote: Quote
      switch move.price {
      case .kept: quote = try old.quote.agreed(at: old.quote.total, for: listed)
      case .agreed(let price): quote = try old.quote.agreed(at: price, for: listed)
      case .byRates where listed.currency == old.quote.currency: quote = listed
      case .byRates:
        throw workflow.refusal("it was booked in \(old.quote.currency)", to: "priced anew")
      }
      workflow.move(to: stay, dates: dates, quote: quote, reason: remark.reason)
    }
  }
}

extension Transaction {
  /// A booking that is being moved may keep its own nights, even where a feed repeats them.
  fileprivate func check(
    _ dates: StayDates, at stay: Listing, for party: Party, today: Day, moving old: Booking?
  ) throws {
    guard dates.checkOut >= today else {
      throw StayError(.againstRules, "those nights are over: today is \(today)", field: "checkOut")
    }
    guard dates.nights <= 3650 else {
      throw StayError(.againstRules, "a booking can have at most 3,650 nights", field: "checkOut")
    }
    try stay.check(party)
    let wanted = old.flatMap { $0.listing == stay.id ? dates.without($0.dates) : nil } ?? [dates]
    guard
      let hold = try holds(of: stay.id).first(where: { wanted.contains(where: $0.dates.overlaps) })
    else { return }
    throw StayError(
      .datesTaken,
      "\(hold.cause.text) has \(hold.dates.checkIn) until \(hold.dates.checkOut) at '\(stay.title)'",
      field: "checkIn"
    )
  }
}

extension Quote {
  /// The trip that the rates price as `listed`, at an agreed total. The items stay where they still
  /// hold. Otherwise the total includes the listed taxes, and the rest is one item.
  fileprivate func agreed(at price: Amount, for listed: Quote) throws -> Quote {
    let isUnchanged = price == total && listed.nights == nights
    let isSound =
      price == price.rounded(downTo: currency.minorUnit) && price <= Amount(1_000_000_000) * 10
    guard price == total || (price > 0 && isSound) else {
      throw StayError.invalid(
        "the price",
        mustBe:
          "above 0 and at most ten billion, in steps of \(currency.format(currency.minorUnit))")
    }
    let hasTaxes = listed.currency == currency && listed.sum(of: .tax) < price
    let rest = Item(
      code: .nights, label: "Agreed price for \(Wording.count(listed.nights, "night"))",
      signedUnits: price.less(hasTaxes ? listed.sum(of: .tax) : 0).units)
    let taxes = listed.items.filter { hasTaxes && $0.code == .tax }
    return Quote(
      nights: listed.nights, party: party, currency: currency,
      items: isUnchanged ? items : [rest] + taxes, nightPrices: [])
  }
}
