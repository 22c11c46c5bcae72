import Foundation
import StaybnbCore

/// Runs `body` on this many threads at once, and returns what they threw.
package func inParallel(_ count: Int, _ body: @escaping @Sendable (Int) throws -> Void) -> [String]
{
  let (failures, finished) = (Locked<[String]>([]), DispatchSemaphore(value: 0))
  for number in 0..<count {
    Thread.detachNewThread {
      do { try body(number) } catch { failures.withLock { $0.append("\(error)") } }
      finished.signal()
    }
  }
  for _ in 0..<count { finished.wait() }
  return failures.withLock { $0 }
}
