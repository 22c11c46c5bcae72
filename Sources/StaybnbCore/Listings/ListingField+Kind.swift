extension ListingField {
  /// What a field holds, where a listing keeps it, and its limits.
  package enum Kind: Sendable {
    case text(Property<String>)
    case count(Property<Int>, ClosedRange<Int>)
    case measure(Property<Double>, ClosedRange<Double>)
    case money(Property<Amount>, ClosedRange<Amount>)
    /// A list or a type of its own, which each reader and writer handles by name.
    case custom
  }

  /// Reads and writes one property of a listing, whether it is optional or not.
  ///
  /// It holds only a key path, which cannot change, so threads may share it.
  package struct Property<Value>: @unchecked Sendable {
    package let isRequired: Bool
    package let get: (Listing) -> Value?
    package let set: (inout Listing, Value) -> Void

    init(_ path: WritableKeyPath<Listing, Value>) {
      isRequired = true
      get = { $0[keyPath: path] }
      set = { $0[keyPath: path] = $1 }
    }

    init(optional path: WritableKeyPath<Listing, Value?>) {
      isRequired = false
      get = { $0[keyPath: path] }
      set = { $0[keyPath: path] = $1 }
    }
  }

  /// What a value must be, such as "a whole number from 1 to 200".
  package var expectation: String {
    switch kind {
    case .text, .custom: "text"
    case .count(_, let range): "a whole number from \(range.lowerBound) to \(range.upperBound)"
    case .measure(_, let range):
      "a number from \(Wording.decimal(range.lowerBound)) to \(Wording.decimal(range.upperBound))"
    case .money(_, let range): "an amount from \(range.lowerBound) to \(range.upperBound)"
    }
  }

  package func allows(_ count: Int) -> Bool {
    if case .count(_, let range) = kind { range.contains(count) } else { false }
  }

  package func allows(_ measure: Double) -> Bool {
    if case .measure(_, let range) = kind { range.contains(measure) } else { false }
  }

  package func allows(_ amount: Amount) -> Bool {
    if case .money(_, let range) = kind { range.contains(amount) } else { false }
  }
}
