import Foundation

/// Shares a long loop among the processor's cores.
struct Parallel {
  /// Below this many points, waking a thread costs more than it saves.
  private static let leastShare = 16_384
  private static let cores = min(ProcessInfo.processInfo.activeProcessorCount, 8)

  let count: Int
  /// How many shares there are.
  let shares: Int

  /// `weight` is the number of points that each element stands for.
  init(count: Int, weight: Int = 1) {
    self.count = count
    shares = max(1, min(Self.cores, count * weight / Self.leastShare))
  }

  /// Calls `body` with each share of `0..<count`, perhaps at once, and returns when all are done.
  /// Shares start at multiples of 512. The calls must not write to the same memory.
  func run(_ body: (_ share: Int, Range<Int>) -> Void) {
    guard shares > 1 else { return body(0, 0..<count) }
    withoutActuallyEscaping(body) { body in
      nonisolated(unsafe) let body = body
      let (count, size) = (count, (count / shares + 512) & ~511)
      DispatchQueue.concurrentPerform(iterations: shares) { share in
        body(share, min(share * size, count)..<min((share + 1) * size, count))
      }
    }
  }
}
