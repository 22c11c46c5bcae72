import Foundation
import StaybnbBackend
import StaybnbCore
import StaybnbImport
import StaybnbServices

/// `staybnb feeds`
enum FeedsCommand {
  private static let defaultSeconds = 30

  private static let name = Parameter.operand(
    "NAME", .feedName, help: "What you call the feed, such as airbnb")
  private static let address = Parameter.operand(
    "ADDRESS", .text, help: "The calendar's https, http or webcal address, in quotes")
  private static let file = Parameter.operand("FILE", .text, help: "An iCalendar (.ics) file")
  private static let timeout = Parameter.option(
    "--timeout", "SECONDS", .integer(in: 1...3600), default: defaultSeconds,
    help: "How long a feed may take")
  private static let skipUnreadable = Parameter.toggle(
    "--skip-unreadable", help: "Leave out events that cannot be understood, and take the rest")

  static let command = Command(
    "feeds", summary: "Block the nights that other sites' iCalendar feeds have taken",
    subcommands: [add, importFile, refresh, list, remove])

  private static let add = Command(
    "add", summary: "Read a feed and save its address, or change the address of a saved one",
    parameters: [
      SharedParameters.stay, name, address, SharedParameters.database, timeout,
      skipUnreadable,
    ],
    examples: ["staybnb feeds add 'river loft' airbnb 'https://example.com/ical/123.ics?s=abc'"]
  ) { arguments in
    // A value format's error would repeat the secret.
    guard let source = FeedAddress(arguments[address]) else {
      throw UsageError("ADDRESS must start with https://, http:// or webcal:// and name a host")
    }
    try take(arguments, seconds: arguments[timeout]) { sync, stay in
      try sync.add(arguments[name], of: stay, at: source)
    }
  }

  private static let importFile = Command(
    "import", summary: "Replace a feed's blocks with the events in a file",
    parameters: [
      SharedParameters.stay, name, file, SharedParameters.database, skipUnreadable,
    ],
    examples: ["staybnb feeds import 'river loft' airbnb listing-123.ics"]
  ) { arguments in
    try take(arguments, errorPrefix: arguments[file] + ": ") { sync, stay in
      try sync.importFile(arguments[file], as: arguments[name], of: stay)
    }
  }

  private static let refresh = Command(
    "refresh", summary: "Read every saved feed again",
    details: """
      A bad feed keeps its earlier blocks. The others are still read, and the exit
      status is 1. The server does not refresh feeds itself: run this from cron.
      """,
    parameters: [
      SharedParameters.database, SharedParameters.onlyStay, timeout, skipUnreadable,
    ],
    examples: ["staybnb feeds refresh --db /srv/staybnb.db"]
  ) { arguments in
    let host = try arguments.existingHost()
    let sync = sync(for: host, arguments, seconds: arguments[timeout])
    let saved = try sync.refreshableFeeds(of: arguments.onlyStay(in: host))
    if saved.isEmpty { Console.note("No feed has an address; 'staybnb feeds add' saves one.") }
    var failures = 0
    for entry in saved {
      let label = label(entry.feed.name, of: entry.stay)
      do {
        try print(sync.refresh(entry.feed), for: label)
      } catch let error as FeedError {
        failures += 1
        Console.note("Cannot read \(label): \(error). Its earlier blocks remain.")
      }
    }
    if failures > 0 {
      throw FeedError("\(failures) of \(Wording.count(saved.count, "feed")) could not be read")
    }
  }

  private static let list = Command(
    "list", summary: "List feeds, with how each last went",
    parameters: [SharedParameters.database, SharedParameters.onlyStay],
    examples: ["staybnb feeds list"]
  ) { arguments in
    let host = try arguments.existingHost()
    let rows = try host.feeds(of: arguments.onlyStay(in: host)).map { entry in
      let feed = entry.feed
      return [
        entry.stay.title, feed.name, feed.address.flatMap(FeedAddress.init)?.host ?? "a file",
        ISO8601DateFormatter().string(from: feed.lastAttempt.time),
        feed.lastAttempt.problem.map { "failed: \($0)" } ?? "ok",
      ]
    }
    try TextTable(header: ["STAY", "FEED", "FROM", "LAST TRIED", "RESULT"], rows: rows)
      .print(orNote: "No feeds.")
  }

  private static let remove = Command(
    "remove", summary: "Forget a feed and lift its blocks",
    parameters: [SharedParameters.stay, name, SharedParameters.database],
    examples: ["staybnb feeds remove 'river loft' airbnb"]
  ) { arguments in
    let host = try arguments.existingHost()
    let stay = try arguments.stay(in: host)
    try host.removeFeed(arguments[name], of: stay)
    try Console.print("Removed \(label(arguments[name], of: stay)), with its blocks.")
  }

  /// Takes in the feed that the operands name, and says what came of it.
  private static func take(
    _ arguments: Arguments, seconds: Int = defaultSeconds, errorPrefix: String = "",
    read: (FeedSync, Listing.ID) throws -> FeedReport
  ) throws {
    let host = try arguments.existingHost()
    let stay = try arguments.stay(in: host)
    do {
      let report = try read(sync(for: host, arguments, seconds: seconds), stay.id)
      try print(report, for: label(arguments[name], of: stay))
    } catch let error as FeedError {
      throw FeedError("\(errorPrefix)\(error). Nothing was changed.")
    }
  }

  private static func sync(for host: HostService, _ arguments: Arguments, seconds: Int) -> FeedSync
  {
    FeedSync(
      host: host, downloader: CurlDownloader(seconds: seconds), parser: ICalendarParser(),
      skipsUnreadable: arguments[skipUnreadable])
  }

  private static func label(_ name: String, of stay: NamedStay) -> String {
    "feed \(name) of \(stay.quoted)"
  }

  private static func print(_ report: FeedReport, for label: String) throws {
    for problem in report.skipped { Console.note("Skipped in \(label), \(problem).") }
    for clash in report.clashes {
      let hint = clash.mayBeEcho ? " The dates are the same, so it may be an echo of it." : ""
      Console.note("Clash: \(label) has nights of \(clash.booking.summary).\(hint)")
    }
    try Console.print(
      "Read \(label): \(Wording.count(report.events, "event")), "
        + "\(Wording.count(report.nightsAhead, "night")) blocked from today on.")
  }
}

extension ValueFormat where Value == String {
  static var feedName: Self {
    Self(Feed.expectedName) { Feed.isName($0.lowercased()) ? $0.lowercased() : nil }
  }
}
