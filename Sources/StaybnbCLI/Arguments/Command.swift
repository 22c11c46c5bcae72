/// A command, declared once. Parsing, help and suggestions all follow from the declaration.
struct Command: Sendable {
  let name: String
  /// One line, without a full stop.
  let summary: String
  /// Further paragraphs for the command's own help, already wrapped.
  let details: String?
  /// Whole command lines.
  let examples: [String]
  let parameters: [any AnyParameter]
  let subcommands: [Command]
  /// The subcommand that a group runs where none is named.
  private var fallback: String?
  /// Nil for a group.
  let run: (@Sendable (Arguments) throws -> Void)?

  init(
    _ name: String, summary: String, details: String? = nil, parameters: [any AnyParameter] = [],
    examples: [String], run: @escaping @Sendable (Arguments) throws -> Void
  ) {
    (self.name, self.summary, self.details, self.examples) = (name, summary, details, examples)
    (self.parameters, self.subcommands, self.run) = (parameters, [], run)
  }

  /// A group, which only leads to its subcommands.
  init(
    _ name: String, summary: String, details: String? = nil, subcommands: [Command],
    fallback: String? = nil
  ) {
    (self.name, self.summary, self.details, self.examples) = (name, summary, details, [])
    (self.parameters, self.subcommands, self.run) = ([], subcommands, nil)
    self.fallback = fallback
  }

  /// The fallback, where the words are for it and are not a subcommand, even a misspelt one.
  func fallback(for words: ArraySlice<String>) -> Command? {
    let names = subcommands.map(\.name) + ["help"]
    guard let command = subcommands.first(where: { $0.name == fallback }), let word = words.first,
      !names.contains(word)
    else { return nil }
    let isOperand = !word.looksLikeFlag && UsageError.nearest(to: word, among: names) == nil
    return isOperand || (try? Arguments(words, for: command.parameters)) != nil ? command : nil
  }
}
