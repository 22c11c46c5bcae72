import StaybnbCore

/// A choice between two readings that was made for some of a calendar's coming events.
package struct FeedJudgement: Hashable, Sendable, CustomStringConvertible {
  package enum Kind: CaseIterable, Sendable {
    case freeBlocks, freeIgnored, notAvailableBlocks, notAvailableIgnored
    case checkOutMarker, lateEnd, utcMidnight, unknownZone
    case unreadException, olderVersion, horizon
  }

  package let kind: Kind
  /// How many events it was made for. One that repeats counts once.
  package let events: Int
  /// The first coming night of those events, or for `horizon` the first that was not worked out.
  package let firstNight: Day

  package init(kind: Kind, events: Int, firstNight: Day) {
    self.kind = kind
    self.events = events
    self.firstNight = firstNight
  }

  /// The option of the feed that would give the other reading.
  package var remedy: Feed.Option? {
    switch kind {
    case .freeBlocks: .ignoreFree
    case .notAvailableBlocks: .ignoreNotAvailable
    default: nil
    }
  }

  /// Whole sentences that say what was done and why. They quote nothing of the calendar.
  package var description: String {
    let (verb, detail, reason) = wording
    return "\(verb) \(Wording.count(events, "event")) \(detail), from \(firstNight): \(reason)."
  }

  private var wording: (verb: String, detail: String, reason: String) {
    let (free, closed) = ("marked as free", "called \"Not available\"")
    let asTold = "this feed is set to ignore such events"
    return switch kind {
    case .freeBlocks:
      ("Blocked", free, "many calendars mark every all-day event so, even a stay")
    case .freeIgnored:
      ("Ignored", free, asTold)
    case .notAvailableBlocks:
      (
        "Blocked", closed,
        "Airbnb says so of nights that you closed there, and of those outside its booking window"
      )
    case .notAvailableIgnored:
      ("Ignored", closed, asTold)
    case .checkOutMarker:
      (
        "Took no night for", "on a stay's last morning",
        "a short event at that time marks the check-out"
      )
    case .lateEnd:
      ("Blocked the last day of", "ending just before midnight", "such an end means the whole day")
    case .utcMidnight:
      (
        "Kept the written dates of", "at midnight UTC",
        "that stands for a date, which the site's time zone would move"
      )
    case .unknownZone:
      ("Kept the written dates of", "in an unknown time zone", "the calendar does not define it")
    case .unreadException:
      (
        "Blocked every date of", "with an exception that cannot be read",
        "it is not clear which date is freed"
      )
    case .olderVersion:
      (
        "Blocked", "with the same UID as a newer one",
        "some sites give one UID to different bookings"
      )
    case .horizon:
      (
        "Stopped following", "with further repeats",
        "those nights stay open until a later reading reaches them, unless the site's booking "
          + "window closes them"
      )
    }
  }
}
