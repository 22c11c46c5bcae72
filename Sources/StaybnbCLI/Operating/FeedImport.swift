import Foundation
import StaybnbCore
import StaybnbImport

/// Takes one calendar in as a stay's feed, and tells the operator what came of it.
struct FeedImport {
  static let skipUnreadable = Parameter.toggle(
    "--skip-unreadable", help: "Leave out events that cannot be understood, and take the rest")

  let store: any StayStore
  let stay: NamedStay
  let name: String
  let skipsUnreadable: Bool

  var label: String { "feed \(name) of \(stay)" }

  /// Runs `read`, outside any transaction. Throws a `FeedError` where the calendar is bad.
  func runs(_ read: (TimeZone) throws -> TakenRuns) throws -> [StayDates] {
    let taken = try read(store.settings().timeZone ?? .current)
    if let problem = taken.unreadable.first, !skipsUnreadable {
      let others = taken.unreadable.count - 1
      let more = others > 0 ? ", and \(others) more cannot be read" : ""
      throw FeedError("\(problem)\(more) (--skip-unreadable takes the other events)")
    }
    for problem in taken.unreadable { Console.note("Skipped in \(label), \(problem).") }
    return taken.runs
  }

  /// Replaces the feed's blocks in one transaction. `address` is given the feed as it is saved
  /// at that moment, and returns the address to keep or throws to change nothing.
  func replaceBlocks(with runs: [StayDates], address: (Feed?) throws -> String?) throws {
    let (clashes, today) = try store.editCalendars { calendars in
      try calendars.save(feed(at: address(saved(in: calendars)), problem: nil))
      try calendars.setBlocks(runs, of: stay.id, from: .feed(name))
      return try (calendars.bookings(of: stay.id, clashingWith: runs), calendars.settings().today())
    }
    let ahead = StayDates(from: today, nights: .max)
    let nights = StayDates.nights(in: runs.compactMap { ahead?.shared(with: $0) })
    for booking in clashes {
      let hint =
        runs.contains(booking.dates) ? " The dates are the same, so it may be an echo of it." : ""
      Console.note("Clash: \(label) has nights of \(booking.summary).\(hint)")
    }
    try Console.print(
      "Read \(label): \(Wording.count(runs.count, "event")), "
        + "\(Wording.count(nights, "night")) blocked from today on.")
  }

  /// Records a failure for `feeds list`, unless the feed has been removed meanwhile.
  func record(_ failure: FeedError) throws {
    try store.editCalendars { calendars in
      guard let saved = try saved(in: calendars) else { return }
      try calendars.save(feed(at: saved.address, problem: failure.description))
    }
  }

  private func saved(in calendars: any CalendarReader) throws -> Feed? {
    try calendars.feeds(of: stay.id).first { $0.name == name }
  }

  private func feed(at address: String?, problem: String?) -> Feed {
    Feed(
      stay: stay.id, name: name, address: address,
      lastAttempt: Feed.Attempt(time: Date(), problem: problem))
  }
}

extension CalendarReader {
  func feed(_ name: String, of stay: NamedStay) throws -> Feed {
    let feeds = try feeds(of: stay.id)
    guard let feed = feeds.first(where: { $0.name == name }) else {
      let known = feeds.isEmpty ? "none" : feeds.map(\.name).joined(separator: ", ")
      throw StayError(.notFound, "\(stay) has no feed named \(name); it has \(known)")
    }
    return feed
  }
}

extension ValueFormat where Value == String {
  static var feedName: Self {
    Self(Feed.expectedName) { Feed.isName($0.lowercased()) ? $0.lowercased() : nil }
  }
}
