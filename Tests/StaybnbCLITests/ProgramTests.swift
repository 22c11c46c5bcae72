import Testing

@testable import StaybnbCLI

/// A small program. Its commands throw what they parsed, which makes that visible as a message.
private enum Demo {
  enum Format: String, CaseIterable { case csv, jsonl }

  struct Report: Error, CustomStringConvertible { let description: String }

  static let files = Parameter.operands("FILE", .text, count: 0...Int.max, help: "Files to load")
  static let port = Parameter.option(
    "--port", "N", .integer(in: 0...65535), default: 8080, help: "The port")
  static let format = Parameter.option(
    "--format", "NAME", ValueFormat<Format>.choice,
    help: String(repeating: "A long explanation. ", count: 6))
  static let dryRun = Parameter.toggle("--dry-run", help: "Change nothing")
  static let token = Parameter.operand("TOKEN", .text, help: "The booking")

  static let serve = Command(
    "serve", summary: "Serve files", parameters: [files, port, format, dryRun],
    examples: ["demo serve a.csv"]
  ) {
    throw Report(
      description: "\($0[files]) \($0[port]) \($0[format]?.rawValue ?? "none") \($0[dryRun])")
  }
  static let cancel = Command("cancel", summary: "Cancel", parameters: [token], examples: []) {
    if $0[token] == "closed" { throw Console.OutputClosed() }
    if $0[token] == "bad" { throw Report(description: "first\nsecond") }
  }
  static let root = Command(
    "demo", summary: "A demo",
    subcommands: [serve, Command("bookings", summary: "Manage bookings", subcommands: [cancel])])

  static func run(_ line: String, root: Command = root) -> (
    status: Int32, output: String, message: String
  ) {
    var (output, message) = ("", "")
    let program = Program(
      root: root, version: "1.2.3", output: { output += $0 }, message: { message += $0 })
    let status = program.run(line.split(separator: " ").map(String.init))
    return (status, output, message)
  }
}

struct ProgramTests {
  @Test(arguments: [
    ("serve", "[] 8080 none false"),
    ("serve a --port 1 b --dry-run", #"["a", "b"] 1 none true"#),
    ("serve --port=1 --port=2 --format=csv", "[] 2 csv false"),
    ("serve - -5 -- --port --help", #"["-", "-5", "--port", "--help"] 8080 none false"#),
  ])
  func wordsBecomeTypedValues(line: String, parsed: String) {
    #expect(Demo.run(line).message == "demo: \(parsed)")
  }

  @Test(arguments: [
    ("serv", "unknown command 'serv'; did you mean 'serve'? (see 'demo --help')"),
    ("bookings cancle", "did you mean 'cancel'? (see 'demo bookings --help')"),
    ("help nothing", "unknown command 'nothing' (see"),
    ("--verison", "did you mean '--version'?"),
    ("serve --prot=1", "unknown flag '--prot'; did you mean '--port'?"),
    ("serve -port 1", "did you mean '--port'?"),
    ("serve --dry", "did you mean '--dry-run'?"),
    ("serve --colour", "unknown flag '--colour' (see 'demo serve --help')"),
    ("serve --port", "--port needs a value"),
    ("serve --port --dry-run", "--port needs a value"),
    ("serve --port -1", "--port needs a whole number, from 0 to 65535, not '-1'"),
    ("serve --port 99999999999999999999", "--port needs a whole number"),
    ("serve --format=", "--format needs one of csv, jsonl, not ''"),
    ("serve --dry-run=no", "--dry-run takes no value"),
    ("bookings cancel", "TOKEN is missing"),
    ("bookings cancel a b", "unexpected argument 'b'"),
    ("", "Usage: demo COMMAND"),
    ("bookings", "Usage: demo bookings COMMAND"),
  ])
  func wrongUsageIsNamedAndExitsWithTwo(line: String, problem: String) {
    let result = Demo.run(line)
    #expect(result.status == 2)
    #expect(result.output.isEmpty)
    #expect(result.message.contains(problem))
  }

  @Test(arguments: ["serve --help", "serve --port bad -h", "help serve"])
  func helpComesFromTheDeclaration(line: String) {
    let page = """
      Serve files.

      Usage: demo serve [FILE...] [OPTIONS]

      Arguments:
        FILE  Files to load

      Options:
        --port N       The port (default: 8080)
        --format NAME  A long explanation. A long explanation. A long explanation. A
                       long explanation. A long explanation. A long explanation.
        --dry-run      Change nothing
        -h, --help     Show this help

      Examples:
        demo serve a.csv
      """
    #expect(Demo.run(line) == (0, page, ""))
  }

  @Test(arguments: ["help", "--help"])
  func theFirstHelpPageListsTheCommands(line: String) {
    #expect(Demo.run(line).output.contains("  serve     Serve files\n  bookings  Manage bookings"))
  }

  @Test func theVersionGoesToStandardOutput() {
    #expect(Demo.run("--version") == (0, "demo 1.2.3", ""))
  }

  @Test func aFailureIsOneLineAndExitsWithOne() {
    #expect(Demo.run("bookings cancel bad") == (1, "", "demo: first second"))
  }

  @Test(arguments: ["good", "closed"])
  func successAndAClosedPipeBothEndQuietly(token: String) {
    #expect(Demo.run("bookings cancel \(token)") == (0, "", ""))
  }

  @Test(arguments: [
    ("a.csv --port 1", #"["a.csv"] 1"#), ("--port 1 a.csv", #"["a.csv"] 1"#),
    ("serve cancel", #"["cancel"] 8080"#), ("cancels", #"["cancels"] 8080"#),
    ("a.csv --prot 1", "did you mean '--port'? (see 'demo serve --help')"),
    ("cancle --now", "did you mean 'cancel'?"), ("--hhelp", "did you mean '--help'? (see 'demo --"),
  ])
  func aGroupFallsBackOnOneOfItsCommands(line: String, message: String) {
    let root = Command(
      "demo", summary: "A demo", subcommands: [Demo.serve, Demo.cancel], fallback: "serve")
    #expect(Demo.run(line, root: root).message.contains(message))
  }
}
