import StaybnbCore

/// Bookings as CSV, with a column for each kind of charge. It holds no tokens.
///
/// The columns of the quote's four lines add up to the total. Those after `bookedOn` say what is
/// folded into them and what has been paid, and end with one for each tax that any of the bookings paid.
package enum BookingCSV {
  private static let columns = [
    "reference", "status", "listing", "title", "checkIn", "checkOut", "nights", "guests", "name",
    "email", "currency", "nightsPrice", "extraGuestsFee", "cleaningFee", "serviceFee", "total",
    "bookedOn", "children", "pets", "discount", "petFee", "taxes", "stage", "phone", "paid",
    "refunded",
  ]

  package static func text(of records: [BookingRecord]) -> String {
    let taxes = Set(records.flatMap(\.booking.quote.items).filter { $0.code == .tax }.map(\.label))
      .sorted()
    return CSVText.header(columns + taxes.map { CSVText.cell("tax: \($0)") })
      + records.map { row(for: $0, taxes: taxes) }.joined()
  }

  private static func row(for record: BookingRecord, taxes: [String]) -> String {
    let booking = record.booking
    let (dates, quote) = (booking.dates, booking.quote)
    func charge(_ kind: Quote.Line.Kind) -> String {
      (quote.lines.first { $0.kind == kind }?.amount ?? .zero).description
    }
    let cells: [String] = [
      CSVText.cell(booking.reference), booking.status.rawValue, "\(booking.listing)",
      CSVText.cell(booking.title), "\(dates.checkIn)", "\(dates.checkOut)", "\(dates.nights)",
      "\(quote.guests)", CSVText.cell(booking.name), CSVText.cell(booking.email),
      quote.currency.code, charge(.nights), charge(.extraGuests), charge(.cleaning),
      charge(.service), "\(quote.total)", "\(booking.bookedOn)", "\(quote.party.children)",
      "\(quote.party.pets)",
    ]
    let sums = [.discount, .pets, .tax].map { quote.sum(of: $0).description }
    let state = [
      booking.stage.rawValue, CSVText.cell(booking.phone ?? ""), "\(record.paid)",
      "\(record.refunded)",
    ]
    return CSVText.line(
      cells + sums + state + taxes.map { quote.sum(of: .tax, labelled: $0).description })
  }
}
