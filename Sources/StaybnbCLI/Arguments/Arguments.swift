/// The checked values of one command's parameters.
struct Arguments {
  private var values: [String: any Sendable] = [:]
  private var givenFlags = Set<String>()

  /// Flags and operands may come in any order. Every word after `--` is an operand.
  init(_ words: some Sequence<String>, for parameters: [any AnyParameter]) throws {
    var (flags, operands) = try Self.split(Array(words)[...], by: parameters.map(\.syntax))
    givenFlags = Set(flags.keys)
    for parameter in parameters {
      let label = parameter.syntax.label
      var given = flags[label] ?? []
      if let count = parameter.syntax.operandCount {
        guard operands.count >= count.lowerBound else { throw UsageError("\(label) is missing") }
        given = Array(operands.prefix(count.upperBound))
        operands.removeFirst(given.count)
      }
      values[label] = try parameter.parse(given)
    }
    if let extra = operands.first { throw UsageError("unexpected argument '\(extra)'") }
  }

  /// The value of a parameter, which must be one that the command lists.
  subscript<Value>(parameter: Parameter<Value>) -> Value {
    guard let stored = values[parameter.syntax.label], let value = stored as? Value else {
      preconditionFailure("The command does not list \(parameter.syntax.label)")
    }
    return value
  }

  /// The value of a flag that is needed this time.
  func required<Value>(_ parameter: Parameter<Value?>) throws -> Value {
    guard let value = self[parameter] else {
      throw UsageError("\(parameter.syntax.label) is missing")
    }
    return value
  }

  /// Throws where one of the flags was given, since `other` leaves it no meaning.
  func refuse(_ flags: [any AnyParameter], beside other: String) throws {
    guard let label = flags.map(\.syntax.label).first(where: givenFlags.contains) else { return }
    throw UsageError("\(label) does not go with \(other)")
  }

  private static func split(_ words: ArraySlice<String>, by syntax: [Syntax]) throws -> (
    flags: [String: [String]], operands: [String]
  ) {
    let known = syntax.filter(\.isFlag)
    var (rest, flags, operands) = (words, [String: [String]](), [String]())
    while let word = rest.popFirst(), word != "--" {
      guard word.looksLikeFlag else {
        operands.append(word)
        continue
      }
      let parts = word.split(separator: "=", maxSplits: 1, omittingEmptySubsequences: false)
      let (label, attached) = (String(parts[0]), parts.dropFirst().first.map(String.init))
      guard let flag = known.first(where: { $0.label == label }) else {
        throw UsageError(unknown: "flag", label, known: known.map(\.label) + ["--help"])
      }
      flags[label, default: []].append(try value(of: flag, attached: attached, rest: &rest))
    }
    return (flags, operands + rest)
  }

  private static func value(of flag: Syntax, attached: String?, rest: inout ArraySlice<String>)
    throws -> String
  {
    if flag.kind == .toggle {
      guard attached == nil else { throw UsageError("\(flag.label) takes no value") }
      return ""
    }
    if let attached { return attached }
    guard let next = rest.popFirst(), !next.hasPrefix("--") else {
      throw UsageError("\(flag.label) needs a value")
    }
    return next
  }
}

extension String {
  /// A lone dash and a negative number are values.
  var looksLikeFlag: Bool { hasPrefix("-") && dropFirst().first.map { !$0.isNumber } == true }
}
