extension Quote {
  /// The size of its items with this code, or of only those of them with this label.
  package func sum(of code: Item.Code, labelled label: String? = nil) -> Amount {
    let own = items.filter { $0.code == code && (label == nil || $0.label == label) }
    return Amount(units: own.reduce(0) { $0 + min($1.amount.units, .max - $0) })
  }
}
