import Foundation

/// Stamps lines with the time, and writes them in batches on a thread of its own.
///
/// Adding a line never waits for the output. Lines that find the buffer full are dropped, and a
/// later line says how many.
final class LogWriter: @unchecked Sendable {
  /// Lets lines gather between writes, so that a busy server makes few system calls.
  private static let pause: TimeInterval = 0.01

  private let capacity: Int
  private let now: @Sendable () -> time_t
  private let finished = DispatchSemaphore(value: 0)
  /// Guards all the state below.
  private let condition = NSCondition()
  private var pending: [UInt8] = []
  private var dropped = 0
  private var isFinishing = false
  private var stamp: (second: time_t, bytes: [UInt8]) = (-1, [])

  /// `capacity` is in bytes. `write` gets whole lines, and may block for ever.
  init(
    capacity: Int = 1 << 20, now: @escaping @Sendable () -> time_t = { time(nil) },
    write: @escaping @Sendable ([UInt8]) -> Void
  ) {
    self.capacity = capacity
    self.now = now
    Thread.detachNewThread { [self] in
      while let batch = nextBatch() {
        write(batch)
        Thread.sleep(forTimeInterval: Self.pause)
      }
      finished.signal()
    }
  }

  /// Adds a line that has no control characters.
  func add(_ line: [UInt8]) {
    condition.withLock {
      if pending.isEmpty { condition.signal() }
      if dropped == 0, pending.count + line.count <= capacity { append(line) } else { dropped += 1 }
    }
  }

  /// Adds any text, as one line.
  func add(message: String) {
    add(message.utf8.map { $0 < 0x20 || $0 == 0x7F ? UInt8(ascii: " ") : $0 })
  }

  /// Waits until all is written, or the time is up.
  func finish(within seconds: TimeInterval) {
    condition.withLock {
      isFinishing = true
      condition.signal()
    }
    _ = finished.wait(timeout: .now() + seconds)
  }

  /// Waits for lines. Nil means that the log is finished.
  private func nextBatch() -> [UInt8]? {
    condition.withLock {
      while pending.isEmpty, dropped == 0, !isFinishing { condition.wait() }
      if dropped > 0 {
        append(Array("warning: the log was read too slowly; lines dropped: \(dropped)".utf8))
      }
      defer { (pending, dropped) = ([], 0) }
      return pending.isEmpty ? nil : pending
    }
  }

  private func append(_ line: [UInt8]) {
    var second = now()
    if second != stamp.second {
      var (parts, text) = (tm(), [CChar](repeating: 0, count: 32))
      gmtime_r(&second, &parts)
      let count = strftime(&text, text.count, "%Y-%m-%dT%H:%M:%SZ ", &parts)
      stamp = (second, text.prefix(count).map { UInt8(truncatingIfNeeded: $0) })
    }
    pending += stamp.bytes
    pending += line
    pending.append(UInt8(ascii: "\n"))
  }
}
