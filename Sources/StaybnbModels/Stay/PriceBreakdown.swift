import StaybnbCore

/// A price item by item, and night by night.
package struct PriceBreakdown: Hashable, Sendable {
  package struct Row: Hashable, Sendable, Identifiable {
    /// Its position, since two taxes have the same code and may have the same name.
    package let id: Int
    package let label: String
    package let amount: String
  }

  package let quote: Quote
  /// Nil where the quote is not for dates.
  let checkIn: Day?

  /// Every charge and discount.
  package var items: [Row] {
    quote.items.enumerated().map {
      Row(id: $0, label: $1.label, amount: $1.amountText(in: quote.currency))
    }
  }

  /// The price of each night. Empty without dates, and where the service does not say.
  package var nights: [Row] {
    guard let checkIn else { return [] }
    return quote.nightRows(from: checkIn).enumerated().map {
      Row(id: $0, label: $1.night, amount: $1.price)
    }
  }
}
