/// Runs the command that a command line names, and turns the outcome into an exit status.
struct Program {
  let root: Command
  let version: String
  var output: (String) throws -> Void = Console.print
  var message: (String) -> Void = Console.note

  /// Returns 0 when done, 1 after a failure and 2 for wrong usage.
  func run(_ words: [String]) -> Int32 {
    var rest = words[...]
    var (command, path) = (root, root.name)
    var wantsHelp = false
    do {
      while command.run == nil, let word = rest.first, !word.looksLikeFlag,
        command.fallback(for: rest) == nil
      {
        rest.removeFirst()
        if word == "help" {
          wantsHelp = true
        } else {
          command = try subcommand(word, of: command)
          path += " " + word
        }
      }
      if let fallback = command.fallback(for: rest) {
        (command, path) = (fallback, "\(path) \(fallback.name)")
      }
      let flags = rest.prefix { $0 != "--" }
      if wantsHelp || flags.contains("--help") || flags.contains("-h") {
        try output(command.help(path: path, isRoot: path == root.name))
      } else if flags.contains("--version") {
        try output("\(root.name) \(version)")
      } else if let run = command.run {
        try run(Arguments(rest, for: command.parameters))
      } else if let flag = rest.first {
        throw UsageError(unknown: "flag", flag, known: ["--help", "--version"])
      } else {
        message(command.help(path: path, isRoot: path == root.name))
        return 2
      }
      return 0
    } catch is Console.OutputClosed {
      return 0
    } catch let error as UsageError {
      report("\(error) (see '\(path) --help')".withoutPasswords(in: words))
      return 2
    } catch {
      report("\(error)".withoutPasswords(in: words))
      return 1
    }
  }

  private func subcommand(_ name: String, of group: Command) throws -> Command {
    guard let command = group.subcommands.first(where: { $0.name == name }) else {
      throw UsageError(unknown: "command", name, known: group.subcommands.map(\.name) + ["help"])
    }
    return command
  }

  private func report(_ problem: String) {
    let line = problem.split(whereSeparator: \.isNewline).joined(separator: " ")
    message("\(root.name): \(line.printable)")
  }
}
