import CMalloc
import Dispatch
import HTTPServer
import StaybnbBackend
import StaybnbCore

/// A site that is answering requests and doing its jobs.
package struct RunningSite {
  private let server: HTTPServer
  private let metricsServer: HTTPServer?
  private let jobs: [Job]

  /// Its address, such as `http://127.0.0.1:8080`.
  package var origin: String { server.origin }
  package var metricsOrigin: String? { metricsServer?.origin }
  package var connectionLimit: Int { server.connectionLimit }

  fileprivate init(server: HTTPServer, metricsServer: HTTPServer?, jobs: [Job]) {
    self.server = server
    self.metricsServer = metricsServer
    self.jobs = jobs
  }

  /// Lets the requests and the jobs that are under way finish, for a few seconds.
  package func stop() {
    let deadline = DispatchTime.now() + 5
    for job in jobs { job.stop() }
    metricsServer?.stop(grace: 0)
    server.stop()
    for job in jobs { job.finish(by: deadline) }
  }
}

extension Site {
  /// Starts serving, and the jobs that run beside it. Port 0 picks a free one. Metrics are kept
  /// only where they have a port.
  package func listen(
    host: String, port: Int, metricsPort: Int? = nil,
    connections: Int = HTTPServer.Limits().connections, observer: HTTPServer.Observer? = nil
  ) throws -> RunningSite {
    staybnb_return_freed_memory()
    let (workers, metrics) = (Workers(), metricsPort.map { _ in Metrics() })
    var limits = HTTPServer.Limits()
    limits.connections = connections
    limits.formBytes = { console.formBytes(for: $0) }
    limits.uploadBytes = { console.uploadBytes(for: $0) }
    var hooks = HTTPServer.Hooks()
    hooks.pool = { workers.pool(for: $0) }
    hooks.observer = { outcome in
      observer?(outcome)
      metrics?.count(outcome)
    }
    hooks.onConnectionLimit = {
      log("warning: the limit of \($0) connections is reached, so idle ones are closed")
    }
    let server = try HTTPServer(
      host: host, port: port, limits: limits, hooks: hooks, refusal: { refuse($0, $1, $2) },
      handler: { respond(to: $0) })
    stays.origin.withLock { $0 = server.origin }
    let metricsServer = try metrics.map { metrics in
      try Self.serveMetrics(host: host, port: metricsPort ?? 0) {
        let isReady = (try? readiness.check()) != nil
        return metrics.text(server: server, workers: workers, stays: stays, isReady: isReady)
      }
    }
    return RunningSite(
      server: server, metricsServer: metricsServer,
      jobs: SiteJobs.start(for: console, origin: server.origin, metrics: metrics, log: log))
  }

  /// They have a port of their own, so that a proxy before the site cannot publish them by mistake.
  private static func serveMetrics(host: String, port: Int, text: @escaping @Sendable () -> String)
    throws -> HTTPServer
  {
    var (limits, hooks) = (HTTPServer.Limits(threads: 2), HTTPServer.Hooks())
    limits.connections = 16
    let pool = WorkerPool("metrics", threads: 1, waiting: 16)
    hooks.pool = { _ in pool }
    return try HTTPServer(
      host: host, port: port, limits: limits, hooks: hooks, refusal: { Failure($1, $2).problem },
      handler: { request in
        guard request.path == "/metrics" else {
          return Failure(.notFound, "The metrics are at /metrics").problem
        }
        var response = Response.text(text())
        response.headers["Content-Type"] = "text/plain; version=0.0.4; charset=utf-8"
        return response
      })
  }
}
