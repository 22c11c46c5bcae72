import Foundation

/// Threads for handlers that may wait or take long, with a bounded queue before them.
///
/// A thread starts when it is first needed, and ends once it has been idle for a while.
package final class WorkerPool: @unchecked Sendable {
  package struct Load: Equatable, Sendable {
    package var running = 0
    package var waiting = 0
  }

  /// It is told whether it has waited so long that it should only refuse.
  typealias Work = @Sendable (_ isLate: Bool) -> Void

  private static let idleSeconds: TimeInterval = 20

  package let name: String
  private let mostThreads: Int
  private let mostWaiting: Int
  private let longestWait: Duration
  private let yields: Bool
  /// Guards all the state below.
  private let condition = NSCondition()
  private var queue: ArraySlice<(work: Work, since: ContinuousClock.Instant)> = []
  private var threads = 0
  private var running = 0

  /// A pool that `yields` gets the processor mainly when no other thread wants it.
  package init(
    _ name: String, threads: Int, waiting: Int, longestWait: Duration = .seconds(10),
    yields: Bool = false
  ) {
    self.name = name
    (mostThreads, mostWaiting) = (threads, waiting)
    self.longestWait = longestWait
    self.yields = yields
  }

  package var load: Load { condition.withLock { Load(running: running, waiting: queue.count) } }

  /// Returns false, and does nothing, where every thread is busy and the queue is full.
  func submit(_ work: @escaping Work) -> Bool {
    let (isTaken, needsThread) = condition.withLock {
      guard running + queue.count < mostThreads + mostWaiting else { return (false, false) }
      queue.append((work, .now))
      let needsThread = threads < min(mostThreads, running + queue.count)
      if needsThread { threads += 1 }
      return (true, needsThread)
    }
    if needsThread { startThread() } else if isTaken { condition.signal() }
    return isTaken
  }

  private func startThread() {
    let thread = Thread { [self] in
      #if os(Linux)
        // Here it applies to one thread, and not to the process.
        if yields { _ = nice(15) }
      #endif
      while let (work, since) = next() {
        work(.now - since > longestWait)
        condition.withLock { running -= 1 }
      }
    }
    if yields { thread.qualityOfService = .utility }
    thread.name = name
    thread.stackSize = 8 << 20
    thread.start()
  }

  /// Waits for work. Nil means that the thread is to end.
  private func next() -> (Work, ContinuousClock.Instant)? {
    condition.withLock {
      while queue.isEmpty, condition.wait(until: Date(timeIntervalSinceNow: Self.idleSeconds)) {}
      guard let first = queue.first else {
        threads -= 1
        return nil
      }
      // A slice keeps what has been dropped from it alive.
      queue[queue.startIndex].work = { _ in }
      queue.removeFirst()
      running += 1
      return first
    }
  }
}
