import Foundation
import StaybnbCore

extension TextTable {
  /// A row for each booking. What only some bookings have, such as pets, payments or clashes, has a
  /// column where any has it.
  init(records: [BookingRecord], clashes: [FeedClash], zone: TimeZone) {
    let clashesOf = Dictionary(grouping: clashes, by: \.reference)
    func column(_ name: String, _ cell: (Booking) -> String?) -> (String, [String?]) {
      (name, records.map { cell($0.booking) })
    }
    func money(_ name: String, _ amount: (BookingRecord) -> Amount) -> (String, [String?]) {
      (name, records.map { amount($0) == 0 ? nil : $0.booking.quote.currency.format(amount($0)) })
    }
    func count(_ number: Int) -> String? { number == 0 ? nil : "\(number)" }
    let columns = [
      column("REFERENCE", \.reference), column("STATUS", \.stage.rawValue),
      column("EXPIRES") { $0.expiresAt?.text(in: zone) },
      column("CHECK-IN") { "\($0.dates.checkIn)" }, column("CHECK-OUT") { "\($0.dates.checkOut)" },
      column("GUESTS") { "\($0.quote.guests)" },
      column("CHILDREN") { count($0.quote.party.children) },
      column("PETS") { count($0.quote.party.pets) },
      money("DISCOUNT") { $0.booking.quote.sum(of: .discount) },
      money("TAXES") { $0.booking.quote.sum(of: .tax) }, column("TOTAL", \.quote.totalText),
      money("PAID", \.received), money("TO-REFUND", \.excess), column("STAY", \.title),
      column("EMAIL") { $0.email.isEmpty ? nil : $0.email }, column("NAME", \.name),
      column("CLASH") { clashesOf[$0.reference]?.text(naming: "feed", by: \.feed) },
    ]
    self.init(columns: columns)
  }
}

extension BookingRecord {
  /// Who comes and when, each item of the price, the money and the history.
  func details(history: [BookingEvent], clashes: [FeedClash], zone: TimeZone) -> String {
    let quote = booking.quote
    let guest = [booking.name, booking.email, booking.phone ?? ""].filter { !$0.isEmpty }
    func lines(_ label: String, _ text: String?) -> [String] {
      (text?.split(separator: "\n") ?? []).map { label + $0 }
    }
    let facts = [
      [
        "Booking \(booking.reference), \(booking.stage.title.lowercased()), made on \(booking.bookedOn)",
        "Stay:   \(booking.title)", "Nights: \(booking.dates.runText)",
        "Party:  \(quote.party.text)",
        "Guest:  \(guest.joined(separator: ", "))",
      ], lines("Wrote:  ", booking.message), lines("Note:   ", note),
      lines("Until:  ", booking.expiresAt?.longText(in: zone)),
      lines("Policy: ", booking.terms.cancellation?.description),
      clashes.map { "Clash:  feed \($0.feed) also has \($0.nights.runText)" },
    ]
    let items = quote.items.map { [$0.label, $0.amountText(in: quote.currency)] }
    let price = TextTable(
      header: ["ITEM", "AMOUNT"], rows: items + [[quote.totalLabel, quote.totalText]])
    let blocks = [
      facts.joined().map(\.printable).joined(separator: "\n"), price.description,
      accountLines.joined(separator: "\n"), transferTable(in: zone).description,
      history.table(in: zone).description,
    ]
    return blocks.filter { !$0.isEmpty }.joined(separator: "\n\n")
  }

  /// Where the money stands, and what the host has to do about it. None where no account is kept.
  var accountLines: [String] {
    guard booking.terms.payment != nil || paid > 0 else { return [] }
    let money = booking.quote.currency
    let when = nextPayment.map { $0.by.map { "by \($0)" } ?? "now" } ?? ""
    let parts: [(String, Amount)] = [
      ("refunded", refunded), ("on its way back to the card", refunding),
      ("due \(when)", nextPayment?.amount ?? 0),
    ]
    let sums = parts.filter { $0.1 > 0 }.map { ", \(money.format($1)) \($0)" }.joined()
    let owed =
      "You owe the guest \(money.format(excess)). Once you have paid it, run "
      + "'staybnb bookings refunded \(booking.reference)'."
    return ["\(money.format(paid)) of \(booking.quote.totalText) paid\(sums)."]
      + (excess > 0 ? [owed] : [])
  }

  /// Checkouts that were merely left unpaid are not listed.
  private func transferTable(in zone: TimeZone) -> TextTable {
    let shown = transfers.filter { $0.state != .void || $0.problem != nil }
    return TextTable(columns: [
      ("WHEN", shown.map { $0.createdAt.text(in: zone) }),
      ("TRANSFER", shown.map { "\($0.method.rawValue) \($0.kind.rawValue)" }),
      ("AMOUNT", shown.map { booking.quote.currency.format($0.amount) }),
      ("STATE", shown.map(\.state.rawValue)),
      (
        "AT STRIPE",
        shown.map { $0.kind == .payment ? $0.paymentIntent ?? $0.stripeID : $0.stripeID }
      ),
      ("PROBLEM", shown.map(\.problem)),
    ])
  }
}

extension [BookingEvent] {
  fileprivate func table(in zone: TimeZone) -> TextTable {
    TextTable(columns: [
      ("WHEN", map { $0.time.text(in: zone) }), ("WHO", map(\.actor.rawValue)),
      ("WHAT", map { $0.text + ($0.words.map { ": " + $0.replacing("\n", with: " ") } ?? "") }),
    ])
  }
}

extension Date {
  /// `2027-06-13 14:05`.
  func text(in zone: TimeZone) -> String { "\(Day(self, in: zone)) \(clockText(in: zone))" }
}
