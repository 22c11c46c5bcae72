import Foundation
import StaybnbBackend
import StaybnbCore

extension TextTable {
  /// A row for each feed. Options and clashes have a column where any has them.
  init(feeds: [StayFeed], clashes: [FeedClash]) {
    func column(_ name: String, _ cell: (Feed) -> String?) -> (String, [String?]) {
      (name, feeds.map { cell($0.feed) })
    }
    let clashesOf = Dictionary(grouping: clashes, by: \.stay)
      .mapValues { Dictionary(grouping: $0, by: \.feed) }
    self.init(columns: [
      ("STAY", feeds.map(\.stay.title)), column("FEED", \.name),
      column("FROM") { $0.address.flatMap(FeedAddress.init)?.host ?? "a file" },
      column("LAST TRIED") { ISO8601DateFormatter().string(from: $0.lastAttempt.time) },
      column("RESULT") { $0.lastAttempt.problem.map { "failed: \($0)" } ?? "ok" },
      column("OPTIONS", \.optionsText),
      column("CLASH") { clashesOf[$0.stay]?[$0.name]?.text(naming: "booking", by: \.reference) },
    ])
  }
}

extension Feed {
  /// Nil where no option is on.
  var optionsText: String? {
    let names = Option.allCases.filter(options.contains).map(\.rawValue)
    return names.isEmpty ? nil : names.joined(separator: ", ")
  }
}

extension [FeedClash] {
  /// `feed airbnb (2 nights from 2030-06-10)`, for each feed or each booking.
  func text(naming noun: String, by name: (FeedClash) -> String) -> String {
    Dictionary(grouping: self, by: name).sorted { $0.key < $1.key }.map { name, clashes in
      let nights = Wording.count(StayDates.nights(in: clashes.map(\.nights)), "night")
      return "\(noun) \(name) (\(nights) from \(clashes[0].nights.checkIn))"
    }.joined(separator: ", ")
  }

  /// Says on standard error what a host can do, if there is a clash.
  func noteHowToSettle() {
    guard !isEmpty else { return }
    let bookings = Wording.count(Set(map(\.reference)).count, "booking")
    Console.note(
      "Clash: a feed has taken nights of \(bookings). Unless the other site only repeats a "
        + "booking from here, cancel here or there, and read the feed again.")
  }
}

extension FeedReport {
  /// Prints the counts and the judgements. What needs the host's eye goes to standard error.
  func print(for label: String) throws {
    for problem in skipped { Console.note("Skipped in \(label), \(problem).") }
    for problem in skippedPast { Console.note("Skipped in \(label), \(problem). It is over.") }
    for clash in clashes {
      let hint = clash.mayBeEcho ? " The dates are the same, so it may be an echo of it." : ""
      Console.note("Clash: \(label) has nights of \(clash.booking.summary).\(hint)")
    }
    try Console.print(
      "Read \(label): \(Wording.count(events, "event")), "
        + "\(Wording.count(nightsAhead, "night")) blocked from today on.")
    for judgement in judgements {
      let hint = judgement.remedy.map { " 'staybnb feeds set' with \($0.flag) opens them." }
      try Console.print("  \(judgement)\(hint ?? "")")
    }
  }
}
