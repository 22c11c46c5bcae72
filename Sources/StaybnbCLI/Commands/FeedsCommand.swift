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
  private static let skipOnce = Parameter.toggle(
    Feed.Option.skipUnreadable.flag,
    help: "This time, leave out events that cannot be understood in every feed")

  static let command = Command(
    "feeds", summary: "Block the nights that other sites' iCalendar feeds have taken",
    subcommands: [add, importFile, refresh, list, set, remove])

  private static let add = Command(
    "add", summary: "Read a feed and save its address, or change the address of a saved one",
    details: FeedOptionFlags.details,
    parameters: [
      SharedParameters.stay, name, address, SharedParameters.database, timeout,
    ] + FeedOptionFlags.all,
    examples: ["staybnb feeds add 'river loft' airbnb 'https://example.com/ical/123.ics?s=abc'"]
  ) { arguments in
    // A value format's error would repeat the secret.
    guard let source = FeedAddress(arguments[address]) else {
      throw UsageError("ADDRESS must start with https://, http:// or webcal:// and name a host")
    }
    try take(arguments, seconds: arguments[timeout]) { sync, stay, change in
      try sync.add(arguments[name], of: stay, at: source, change: change)
    }
  }

  private static let importFile = Command(
    "import", summary: "Replace a feed's blocks with the events in a file",
    details: FeedOptionFlags.details,
    parameters: [
      SharedParameters.stay, name, file, SharedParameters.database,
    ] + FeedOptionFlags.all,
    examples: ["staybnb feeds import 'river loft' airbnb listing-123.ics"]
  ) { arguments in
    try take(arguments, errorPrefix: arguments[file] + ": ") { sync, stay, change in
      try sync.importFile(arguments[file], as: arguments[name], of: stay, change: change)
    }
  }

  private static let refresh = Command(
    "refresh", summary: "Read every saved feed again",
    details: """
      A bad feed keeps its earlier blocks. The others are still read, and the exit
      status is 1. The server itself refreshes only the feeds that were added in the
      console: for the others, run this from cron.
      """,
    parameters: [
      SharedParameters.database, SharedParameters.onlyStay, timeout, skipOnce,
      SharedParameters.privateFeeds,
    ],
    examples: ["staybnb feeds refresh --db /srv/staybnb.db"]
  ) { arguments in
    let host = try arguments.existingHost()
    let sync = sync(
      for: host, seconds: arguments[timeout],
      allowsPrivate: arguments[SharedParameters.privateFeeds])
    let saved = try sync.refreshableFeeds(of: arguments.onlyStay(in: host))
    if saved.isEmpty { Console.note("No feed has an address; 'staybnb feeds add' saves one.") }
    let extra: Set<Feed.Option> = arguments[skipOnce] ? [.skipUnreadable] : []
    var failures = 0
    for entry in saved {
      let label = label(entry.feed.name, of: entry.stay)
      do {
        try sync.refresh(entry.feed, extra: extra).print(for: label)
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
    "list", summary: "List feeds, with how each last went, its options and any clashes",
    parameters: [SharedParameters.database, SharedParameters.onlyStay],
    examples: ["staybnb feeds list"]
  ) { arguments in
    let host = try arguments.existingHost()
    let stay = try arguments.onlyStay(in: host)
    let clashes = try host.clashes(of: stay)
    try TextTable(feeds: host.feeds(of: stay), clashes: clashes).print(orNote: "No feeds.")
    clashes.noteHowToSettle()
  }

  private static let set = Command(
    "set", summary: "Turn a feed's options on or off, and read it again",
    details: "A feed from a file changes when you next import the file.",
    parameters: [
      SharedParameters.stay, name, SharedParameters.database, timeout,
      SharedParameters.privateFeeds,
    ]
      + FeedOptionFlags.all,
    examples: [
      "staybnb feeds set 'river loft' airbnb --ignore-not-available",
      "staybnb feeds set 'river loft' airbnb --no-skip-unreadable",
    ]
  ) { arguments in
    let change = try FeedOptionFlags.change(in: arguments)
    guard !change.isEmpty else {
      throw UsageError(
        "name an option to turn on or off; 'staybnb feeds list' shows those that are on")
    }
    let host = try arguments.existingHost()
    let stay = try arguments.stay(in: host)
    let feed = try host.changeFeed(arguments[name], of: stay, change)
    let label = label(feed.name, of: stay)
    try Console.print("Options of \(label): \(feed.optionsText ?? "none").")
    guard feed.address != nil else {
      return Console.note("Its blocks change when you import its file again.")
    }
    do {
      try sync(
        for: host, seconds: arguments[timeout],
        allowsPrivate: arguments[SharedParameters.privateFeeds]
      ).refresh(feed).print(for: label)
    } catch let error as FeedError {
      throw FeedError("\(error). The options are saved, and the feed's earlier blocks remain.")
    }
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
    read: (FeedSync, Listing.ID, FeedOptionsChange) throws -> FeedReport
  ) throws {
    let change = try FeedOptionFlags.change(in: arguments)
    let host = try arguments.existingHost()
    let stay = try arguments.stay(in: host)
    do {
      let report = try read(sync(for: host, seconds: seconds), stay.id, change)
      try report.print(for: label(arguments[name], of: stay))
    } catch let error as FeedError {
      throw FeedError("\(errorPrefix)\(error). Nothing was changed.")
    }
  }

  private static func sync(for host: HostService, seconds: Int, allowsPrivate: Bool = false)
    -> FeedSync
  {
    FeedSync(
      host: host, downloader: CurlDownloader(seconds: seconds), parser: ICalendarParser(),
      allowsPrivateAddresses: allowsPrivate)
  }

  private static func label(_ name: String, of stay: NamedStay) -> String {
    "feed \(name) of \(stay.quoted)"
  }
}

extension ValueFormat where Value == String {
  static var feedName: Self {
    Self(Feed.expectedName) { Feed.isName($0.lowercased()) ? $0.lowercased() : nil }
  }
}
