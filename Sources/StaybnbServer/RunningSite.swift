import HTTPServer
import StaybnbBackend

/// A site that is answering requests and following its database.
package struct RunningSite {
  let server: HTTPServer
  let watcher: CatalogWatcher

  /// Its address, such as `http://127.0.0.1:8080`.
  package var origin: String { server.origin }

  /// Stops polling, and lets the requests that are under way finish.
  package func stop() {
    watcher.stop()
    server.stop()
  }
}
