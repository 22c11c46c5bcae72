import Foundation
import StaybnbCore
import StaybnbImport

/// `staybnb feeds`
enum FeedsCommand {
  private static let name = Parameter.operand(
    "NAME", .feedName, help: "What you call the feed, such as airbnb")
  private static let address = Parameter.operand(
    "ADDRESS", .text, help: "The calendar's https, http or webcal address, in quotes")
  private static let file = Parameter.operand("FILE", .text, help: "An iCalendar (.ics) file")
  private static let timeout = Parameter.option(
    "--timeout", "SECONDS", .integer(in: 1...3600), default: 30, help: "How long a feed may take")

  static let command = Command(
    "feeds", summary: "Block the nights that other sites' iCalendar feeds have taken",
    subcommands: [add, importFile, refresh, list, remove])

  private static let add = Command(
    "add", summary: "Read a feed and save its address, or change the address of a saved one",
    parameters: [
      SharedParameters.stay, name, address, SharedParameters.database, timeout,
      FeedImport.skipUnreadable,
    ],
    examples: ["staybnb feeds add 'river loft' airbnb 'https://example.com/ical/123.ics?s=abc'"]
  ) { arguments in
    // A value format's error would repeat the secret.
    guard let source = FeedAddress(arguments[address]) else {
      throw UsageError("ADDRESS must start with https://, http:// or webcal:// and name a host")
    }
    try take(arguments, address: source.url.absoluteString) {
      try TakenRuns(bytes: source.fetch(within: arguments[timeout]), zone: $0)
    }
  }

  private static let importFile = Command(
    "import", summary: "Replace a feed's blocks with the events in a file",
    parameters: [
      SharedParameters.stay, name, file, SharedParameters.database, FeedImport.skipUnreadable,
    ],
    examples: ["staybnb feeds import 'river loft' airbnb listing-123.ics"]
  ) { arguments in
    try take(arguments, address: nil, prefix: arguments[file] + ": ") {
      try TakenRuns(path: arguments[file], zone: $0)
    }
  }

  private static let refresh = Command(
    "refresh", summary: "Read every saved feed again",
    details: """
      A bad feed keeps its earlier blocks. The others are still read, and the exit
      status is 1. The server does not refresh feeds itself: run this from cron.
      """,
    parameters: [
      SharedParameters.database, SharedParameters.onlyStay, timeout, FeedImport.skipUnreadable,
    ],
    examples: ["staybnb feeds refresh --db /srv/staybnb.db"]
  ) { arguments in
    let store = try arguments.existingStore()
    let saved = try feeds(arguments, in: store).filter { $0.feed.address != nil }
    if saved.isEmpty { Console.note("No feed has an address; 'staybnb feeds add' saves one.") }
    var failures = 0
    for (feed, stay) in saved {
      let job = FeedImport(
        store: store, stay: stay, name: feed.name,
        skipsUnreadable: arguments[FeedImport.skipUnreadable])
      do {
        try reread(feed, with: job, seconds: arguments[timeout])
      } catch let error as FeedError {
        failures += 1
        Console.note("Cannot read \(job.label): \(error). Its earlier blocks remain.")
        try job.record(error)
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
    let rows = try feeds(arguments, in: arguments.existingStore()).map { feed, stay in
      [
        stay.title, feed.name, feed.address.flatMap(FeedAddress.init)?.host ?? "a file",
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
    let store = try arguments.existingStore()
    let stay = try arguments.stay(in: store)
    try store.editCalendars { try $0.remove($0.feed(arguments[name], of: stay)) }
    try Console.print("Removed feed \(arguments[name]) of \(stay), with its blocks.")
  }

  /// Takes in the feed that the operands name. With no `address`, it keeps the one that it has.
  private static func take(
    _ arguments: Arguments, address: String?, prefix: String = "",
    read: (TimeZone) throws -> TakenRuns
  ) throws {
    let store = try arguments.existingStore()
    let job = try FeedImport(
      store: store, stay: arguments.stay(in: store), name: arguments[name],
      skipsUnreadable: arguments[FeedImport.skipUnreadable])
    do {
      try job.replaceBlocks(with: job.runs(read)) { address ?? $0?.address }
    } catch let error as FeedError {
      throw FeedError("\(prefix)\(error). Nothing was changed.")
    }
  }

  private static func reread(_ feed: Feed, with job: FeedImport, seconds: Int) throws {
    guard let source = feed.address.flatMap(FeedAddress.init) else {
      throw FeedError("its saved address is damaged")
    }
    let runs = try job.runs { try TakenRuns(bytes: source.fetch(within: seconds), zone: $0) }
    try job.replaceBlocks(with: runs) { now in
      guard now?.address == feed.address else { throw FeedError("it was changed meanwhile") }
      return feed.address
    }
  }

  private static func feeds(_ arguments: Arguments, in store: any StayStore) throws -> [(
    feed: Feed, stay: NamedStay
  )] {
    let stay = try arguments.onlyStay(in: store)
    return try store.readCalendars { calendars in
      try calendars.feeds(of: stay).map { ($0, try NamedStay(id: $0.stay, in: calendars)) }
    }
  }
}
