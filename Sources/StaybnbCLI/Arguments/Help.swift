extension Command {
  private typealias Row = (term: String, text: String)

  /// The help page, given the words that lead to this command, such as `staybnb serve`.
  func help(path: String, isRoot: Bool) -> String {
    let syntax = parameters.map(\.syntax)
    let operands = syntax.filter { !$0.isFlag }
    let usage = run == nil ? ["COMMAND"] : operands.map(\.usage) + ["[OPTIONS]"]
    var options: [Row] = syntax.filter(\.isFlag).map { ($0.usage, $0.help) }
    options.append(("-h, --help", "Show this help"))
    if isRoot { options.append(("--version", "Show the version")) }
    let sections: [String?] = [
      summary + ".",
      "Usage: \(path) \(usage.joined(separator: " "))",
      details,
      Self.section("Commands", Self.table(subcommands.map { ($0.name, $0.summary) })),
      Self.section("Arguments", Self.table(operands.map { ($0.label, $0.help) })),
      Self.section("Options", Self.table(options)),
      Self.section("Examples", shownExamples),
      run == nil ? "Run '\(path) COMMAND --help' for a command's options and examples." : nil,
    ]
    return sections.compactMap { $0 }.joined(separator: "\n\n")
  }

  /// A group shows the first example of each of its commands.
  private var shownExamples: [String] {
    examples + subcommands.compactMap(\.shownExamples.first)
  }

  private static func section(_ title: String, _ lines: [String]) -> String? {
    lines.isEmpty ? nil : (["\(title):"] + lines.map { "  " + $0 }).joined(separator: "\n")
  }

  /// Two columns, the second wrapped to fit an 80-column terminal.
  private static func table(_ rows: [Row]) -> [String] {
    let indent = (rows.map(\.term.count).max() ?? 0) + 1
    return rows.flatMap { row in
      var lines = [row.term + String(repeating: " ", count: indent - row.term.count)]
      for word in row.text.split(separator: " ") {
        if lines[lines.count - 1].count + word.count >= 78 {
          lines.append(String(repeating: " ", count: indent))
        }
        lines[lines.count - 1] += " " + word
      }
      return lines
    }
  }
}

extension Syntax {
  fileprivate var usage: String {
    switch kind {
    case .toggle: return label
    case .option(let placeholder): return "\(label) \(placeholder)"
    case .operand(let count):
      let words = count.upperBound > 1 ? label + "..." : label
      return count.lowerBound == 0 ? "[\(words)]" : words
    }
  }
}
