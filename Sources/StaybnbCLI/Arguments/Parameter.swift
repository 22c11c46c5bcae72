/// How a parameter is written on the command line and shown in help.
struct Syntax: Sendable {
  enum Kind: Equatable {
    case toggle
    case option(placeholder: String)
    case operand(count: ClosedRange<Int>)
  }

  /// `--port` for a flag, `FILE` for an operand.
  let label: String
  let kind: Kind
  let help: String

  var isFlag: Bool { operandCount == nil }

  var operandCount: ClosedRange<Int>? {
    if case .operand(let count) = kind { count } else { nil }
  }
}

protocol AnyParameter: Sendable {
  var syntax: Syntax { get }
  func parse(_ words: [String]) throws -> any Sendable
}

/// A flag or an operand. A command lists it once, and reads it with `arguments[parameter]`.
struct Parameter<Value: Sendable>: AnyParameter {
  let syntax: Syntax
  private let convert: @Sendable ([String]) throws -> Value

  private init(
    _ label: String, _ kind: Syntax.Kind, _ help: String,
    convert: @escaping @Sendable ([String]) throws -> Value
  ) {
    self.syntax = Syntax(label: label, kind: kind, help: help)
    self.convert = convert
  }

  func parse(_ words: [String]) throws -> any Sendable {
    try convert(words)
  }

  /// A flag without a value, such as `--dry-run`.
  static func toggle(_ label: String, help: String) -> Self where Value == Bool {
    Self(label, .toggle, help) { !$0.isEmpty }
  }

  /// A flag with a value and a default, which its help states. The last of several wins.
  static func option(
    _ label: String, _ placeholder: String, _ format: ValueFormat<Value>, default fallback: Value,
    help: String
  ) -> Self {
    Self(label, .option(placeholder: placeholder), "\(help) (default: \(fallback))") { words in
      try words.map { try format.value(of: $0, for: label) }.last ?? fallback
    }
  }

  /// A flag with a value, which is nil where the flag is left out.
  static func option<Wrapped>(
    _ label: String, _ placeholder: String, _ format: ValueFormat<Wrapped>, help: String
  ) -> Self where Value == Wrapped? {
    Self(label, .option(placeholder: placeholder), help) { words in
      try words.map { try format.value(of: $0, for: label) }.last
    }
  }

  /// A flag with a value, which may be given any number of times.
  static func repeated<Element>(
    _ label: String, _ placeholder: String, _ format: ValueFormat<Element>, help: String
  ) -> Self where Value == [Element] {
    Self(label, .option(placeholder: placeholder), help) { words in
      try words.map { try format.value(of: $0, for: label) }
    }
  }

  /// One required word.
  static func operand(_ label: String, _ format: ValueFormat<Value>, help: String) -> Self {
    Self(label, .operand(count: 1...1), help) { try format.value(of: $0.joined(), for: label) }
  }

  /// A number of words, such as `0...1` or `1...Int.max`. It comes after any other operand.
  static func operands<Element>(
    _ label: String, _ format: ValueFormat<Element>, count: ClosedRange<Int>, help: String
  ) -> Self where Value == [Element] {
    Self(label, .operand(count: count), help) { words in
      try words.map { try format.value(of: $0, for: label) }
    }
  }
}
