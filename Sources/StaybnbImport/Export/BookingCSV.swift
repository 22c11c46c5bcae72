import StaybnbCore

/// Bookings as CSV, with a column for each kind of charge. It holds no tokens.
package enum BookingCSV {
  package static let header = CSVText.header([
    "reference", "status", "listing", "title", "checkIn", "checkOut", "nights", "guests", "name",
    "email", "currency", "nightsPrice", "extraGuestsFee", "cleaningFee", "serviceFee", "total",
    "bookedOn",
  ])

  package static func row(for booking: Booking) -> String {
    let (dates, quote) = (booking.dates, booking.quote)
    func charge(_ kind: Quote.Line.Kind) -> String {
      (quote.lines.first { $0.kind == kind }?.amount ?? .zero).description
    }
    return CSVText.line([
      CSVText.cell(booking.reference), booking.status.rawValue, "\(booking.listing)",
      CSVText.cell(booking.title), "\(dates.checkIn)", "\(dates.checkOut)", "\(dates.nights)",
      "\(quote.guests)", CSVText.cell(booking.name), CSVText.cell(booking.email),
      quote.currency.code, charge(.nights), charge(.extraGuests), charge(.cleaning),
      charge(.service), "\(quote.total)", "\(booking.bookedOn)",
    ])
  }
}
