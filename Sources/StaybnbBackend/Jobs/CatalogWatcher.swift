import Dispatch

/// Polls the database each second, so that guests see what other processes have changed.
package final class CatalogWatcher: @unchecked Sendable {
  /// Dispatch sources are thread-safe, though Linux does not declare them `Sendable`.
  private let timer = DispatchSource.makeTimerSource(queue: DispatchQueue(label: "staybnb.refresh"))

  /// Starts polling. After a failure, which goes to `onError`, it tries again a second later.
  /// `onRebuild` is called when a new search index has replaced the old one.
  package init(
    _ guests: GuestService, onRebuild: @escaping @Sendable () -> Void,
    onError: @escaping @Sendable (any Error) -> Void
  ) {
    timer.schedule(deadline: .now() + 1, repeating: 1)
    timer.setEventHandler { @Sendable in
      do {
        if try guests.refresh() { onRebuild() }
      } catch {
        onError(error)
      }
    }
    timer.resume()
  }

  deinit { stop() }

  package func stop() { timer.cancel() }
}
