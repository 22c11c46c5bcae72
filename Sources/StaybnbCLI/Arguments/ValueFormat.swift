import StaybnbCore

/// How one word of the command line becomes a value.
struct ValueFormat<Value: Sendable>: Sendable {
  /// What a good word looks like, to complete "--flag needs …".
  let expectation: String
  let parse: @Sendable (String) -> Value?

  init(_ expectation: String, parse: @escaping @Sendable (String) -> Value?) {
    self.expectation = expectation
    self.parse = parse
  }

  func value(of word: String, for label: String) throws -> Value {
    guard let value = parse(word) else {
      throw UsageError("\(label) needs \(expectation), not '\(word)'")
    }
    return value
  }
}

extension ValueFormat where Value == String {
  /// Any word but an empty one, which is usually an unset shell variable.
  static var text: Self { Self("a value") { $0.isEmpty ? nil : $0 } }
}

extension ValueFormat where Value == Amount {
  static var amount: Self { Self("a plain number such as 12.50") { Amount($0) } }
}

extension ValueFormat where Value == Day {
  static var day: Self { Self(Day.expectedText) { Day($0) } }
}

extension ValueFormat where Value: FixedWidthInteger {
  /// For a number whose limits the backend checks.
  static var wholeNumber: Self { Self("a whole number") { Value($0) } }

  static func integer(in range: ClosedRange<Value>) -> Self {
    let bounds =
      range.upperBound == .max
      ? "\(range.lowerBound) or more" : "from \(range.lowerBound) to \(range.upperBound)"
    return Self("a whole number, \(bounds)") { Value($0).flatMap { range ~= $0 ? $0 : nil } }
  }
}

extension ValueFormat where Value: CaseIterable & RawRepresentable<String> {
  /// One of an enum's raw values.
  static var choice: Self {
    Self("one of \(Value.allCases.map(\.rawValue).joined(separator: ", "))") { Value(rawValue: $0) }
  }
}
