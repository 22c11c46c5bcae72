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
  init(_ name: String, summary: String, details: String? = nil, subcommands: [Command]) {
    (self.name, self.summary, self.details, self.examples) = (name, summary, details, [])
    (self.parameters, self.subcommands, self.run) = ([], subcommands, nil)
  }
}
