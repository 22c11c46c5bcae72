import Foundation
import HTTPServer
import Testing

/// Holds `POST` handlers until the test lets them go.
struct Gate {
  private let arrivals = DispatchSemaphore(value: 0)
  private let departures = DispatchSemaphore(value: 0)

  func server(pool: WorkerPool = WorkerPool("test", threads: 8, waiting: 0)) throws -> HTTPServer {
    try HTTPServer.answering(pool: pool) { request in
      guard request.method == "POST" else { return "read" }
      arrivals.signal()
      departures.wait()
      return "written"
    }
  }

  func heldClient(of server: HTTPServer) throws -> RawClient {
    let client = try RawClient(server).send("POST /")
    try #require(arrivals.wait(timeout: .now() + 30) == .success)
    return client
  }

  func release() { departures.signal() }
}
