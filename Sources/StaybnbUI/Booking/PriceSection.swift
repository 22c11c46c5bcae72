import StaybnbCore
import StaybnbModels
import SwiftUI

/// A price line by line, for a form.
struct PriceSection: View {
  let quote: Quote
  let note: String?

  var body: some View {
    Section {
      ForEach(quote.rows) { row in
        LabeledContent(row.label, value: row.amount).monospacedDigit()
      }
      AdaptiveRow {
        Text(quote.totalLabel).leadingAligned()
        Text(quote.totalText).monospacedDigit().accessibilityIdentifier("booking-total")
      }
      .font(.headline)
    } header: {
      Text("Price details")
    } footer: {
      if let note { Text(note) }
    }
  }
}
