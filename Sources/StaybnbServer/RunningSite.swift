import Dispatch
import HTTPServer
import StaybnbBackend

/// A site that is answering requests and doing its jobs.
package struct RunningSite {
  let server: HTTPServer
  let jobs: [Job]

  /// Its address, such as `http://127.0.0.1:8080`.
  package var origin: String { server.origin }

  /// Lets the requests and the jobs that are under way finish, for a few seconds.
  package func stop() {
    let deadline = DispatchTime.now() + 5
    for job in jobs { job.stop() }
    server.stop()
    for job in jobs { job.finish(by: deadline) }
  }
}
