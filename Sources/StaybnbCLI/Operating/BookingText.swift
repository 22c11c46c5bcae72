import StaybnbCore

extension TextTable {
  /// A row for each booking. Children, pets, discounts, taxes and clashes have a column where any
  /// has them.
  init(bookings: [Booking], clashes: [FeedClash]) {
    let clashesOf = Dictionary(grouping: clashes, by: \.reference)
    func column(_ name: String, _ cell: (Booking) -> String?) -> (String, [String?]) {
      (name, bookings.map(cell))
    }
    func count(_ number: Int) -> String? { number == 0 ? nil : "\(number)" }
    func sum(_ code: Quote.Item.Code, in quote: Quote) -> String? {
      let sum = quote.sum(of: code)
      return sum == 0 ? nil : quote.currency.format(sum)
    }
    let columns = [
      column("REFERENCE", \.reference), column("STATUS", \.status.rawValue),
      column("CHECK-IN") { "\($0.dates.checkIn)" }, column("CHECK-OUT") { "\($0.dates.checkOut)" },
      column("GUESTS") { "\($0.quote.guests)" },
      column("CHILDREN") { count($0.quote.party.children) },
      column("PETS") { count($0.quote.party.pets) },
      column("DISCOUNT") { sum(.discount, in: $0.quote) },
      column("TAXES") { sum(.tax, in: $0.quote) }, column("TOTAL", \.quote.totalText),
      column("STAY", \.title), column("EMAIL", \.email), column("NAME", \.name),
      column("CLASH") { clashesOf[$0.reference]?.text(naming: "feed", by: \.feed) },
    ]
    self.init(columns: columns)
  }
}

extension Booking {
  /// Who comes and when, and then each item of the price.
  func details(clashes: [FeedClash]) -> String {
    let facts =
      [
        "Booking \(reference), \(status.rawValue), made on \(bookedOn)", "Stay:   \(title)",
        "Nights: \(dates.runText)", "Party:  \(quote.party.text)", "Guest:  \(name), \(email)",
      ] + clashes.map { "Clash:  feed \($0.feed) also has \($0.nights.runText)" }
    let items = quote.items.map { [$0.label, $0.amountText(in: quote.currency)] }
    let price = TextTable(
      header: ["ITEM", "AMOUNT"], rows: items + [[quote.totalLabel, quote.totalText]])
    return (facts.map(\.printable) + ["", price.description]).joined(separator: "\n")
  }
}
