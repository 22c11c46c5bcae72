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
  /// It holds closures because a key path copies the whole listing at each read, which slows imports.
  package struct Property<Value>: Sendable {
    package typealias Getter = @Sendable (Listing) -> Value?
    /// Nil clears an optional property, and leaves a required one as it is.
    package typealias Setter = @Sendable (inout Listing, Value?) -> Void

    package let isRequired: Bool
    package let get: Getter
    package let set: Setter

    static func required(
      _ get: @escaping Getter, _ set: @escaping @Sendable (inout Listing, Value) -> Void
    ) -> Property {
      Property(isRequired: true, get: get) { listing, value in
        if let value { set(&listing, value) }
      }
    }

    static func optional(_ get: @escaping Getter, _ set: @escaping Setter) -> Property {
      Property(isRequired: false, get: get, set: set)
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
