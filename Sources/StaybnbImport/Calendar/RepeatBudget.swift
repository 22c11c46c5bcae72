import Foundation
import StaybnbBackend
import StaybnbCore

/// How far the repeats of one calendar are followed. Going over it refuses the whole calendar.
final class RepeatBudget {
  /// A rule is followed for this many years from today, or from its start if that is later.
  static let years = 10
  /// A rule that has an end is followed further, to this many years or this many coming dates.
  static let finiteRule = (years: 100, dates: 1000)
  /// The most coming dates that all of a calendar's repeats may have.
  static let mostDates = 50_000
  /// The most processor time, which stops rules that search long for the few dates they give.
  static let mostSeconds = 5.0

  private static let stepsBetweenChecks = 256

  private let deadline: Double
  private var (dates, steps) = (0, 0)

  /// It must be used on the thread that made it, whose processor time it watches.
  init(seconds: Double) {
    deadline = Self.threadSeconds() + seconds
  }

  /// Counts a coming date of the event at `line`.
  func countDate(line: Int) throws(FeedError) {
    dates += 1
    guard dates > Self.mostDates else { return }
    let limit = Wording.count(Self.mostDates, "coming date")
    throw FeedError("line \(line): its repeating events go over the limit of \(limit)")
  }

  /// Counts a small piece of work.
  func step() throws(FeedError) {
    steps += 1
    if steps.isMultiple(of: Self.stepsBetweenChecks) { try checkTime() }
  }

  func checkTime() throws(FeedError) {
    guard Self.threadSeconds() > deadline else { return }
    throw FeedError("its repeating events take too long to work out")
  }

  private static func threadSeconds() -> Double {
    var time = timespec()
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time)
    return Double(time.tv_sec) + Double(time.tv_nsec) / 1e9
  }
}
