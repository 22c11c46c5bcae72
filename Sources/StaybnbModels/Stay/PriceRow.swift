import StaybnbCore

/// A line of a price's breakdown.
package struct PriceRow: Hashable, Sendable, Identifiable {
  package let id: Quote.Line.Kind
  package let label: String
  package let amount: String
}

extension Quote {
  package var rows: [PriceRow] {
    lines.map { PriceRow(id: $0.kind, label: $0.label, amount: currency.format($0.amount)) }
  }
}
