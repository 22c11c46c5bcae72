import Dispatch
import StaybnbCore

/// Work that a server looks for each second, on a queue of its own, so that a slow mail server holds
/// up nothing else.
package final class Job: @unchecked Sendable {
  private let queue = DispatchQueue(label: "staybnb.job")
  /// Dispatch sources are thread-safe, though Linux does not declare them `Sendable`.
  private let timer: any DispatchSourceTimer
  private let isStopped = Locked(false)

  /// Starts. `step` returns whether there may be more to do at once. After a failure, which goes to
  /// `onError`, it is tried again a second later.
  package init(
    step: @escaping @Sendable () throws -> Bool, onError: @escaping @Sendable (any Error) -> Void
  ) {
    timer = DispatchSource.makeTimerSource(queue: queue)
    timer.schedule(deadline: .now() + 1, repeating: 1)
    timer.setEventHandler { @Sendable [isStopped] in
      do {
        while !isStopped.withLock({ $0 }), try step() {}
      } catch {
        onError(error)
      }
    }
    timer.resume()
  }

  deinit { stop() }

  package func stop() {
    isStopped.withLock { $0 = true }
    timer.cancel()
  }

  /// After ``stop()``, waits for the step that is under way.
  package func finish(by deadline: DispatchTime) {
    let finished = DispatchSemaphore(value: 0)
    queue.async { finished.signal() }
    _ = finished.wait(timeout: deadline)
  }
}
