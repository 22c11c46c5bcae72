import Foundation

@main
enum Staybnb {
  static let version = "0.2.0"

  /// Every command, in the order that help lists them. Each has a file in `Commands`.
  static let commands: [Command] = [
    ServeCommand.command, ImportCommand.command, ExportCommand.command, SampleCommand.command,
    StaysCommand.command, RatesCommand.command, BookingsCommand.command, CalendarCommand.command,
    FeedsCommand.command, MailCommand.command,
    SettingsCommand.command, HostsCommand.command, BackupCommand.command, CopyCommand.command,
  ]

  static func main() {
    // A closed pipe, or a file at its size limit, is then an error to report and not the end.
    signal(SIGPIPE, SIG_IGN)
    signal(SIGXFSZ, SIG_IGN)
    let root = Command(
      "staybnb", summary: "Serve a catalogue of stays on a map, and take direct bookings",
      subcommands: commands)
    exit(Program(root: root, version: version).run(Array(CommandLine.arguments.dropFirst())))
  }
}
