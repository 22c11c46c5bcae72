import HTTPServer
import StaybnbBackend
import StaybnbCore

/// Counts what a server does, and writes that in Prometheus's text format.
///
/// Labels come from fixed lists, so nothing that a guest sends can reach them.
final class Metrics: Sendable {
  private struct Tally {
    var statuses: [Int: Int] = [:]
    /// The last is for what took longer than every bound.
    var buckets = [Int](repeating: 0, count: bounds.count + 1)
    var microseconds = 0
  }

  private typealias Sample = (series: String, value: any CustomStringConvertible)

  /// In microseconds.
  private static let bounds = [1000, 5000, 25_000, 100_000, 500_000, 2_500_000, 10_000_000]

  private let tallies = Locked<[String: Tally]>([:])
  private let jobFailures = Locked<[String: Int]>([:])

  func count(_ outcome: Outcome) {
    let bucket = Self.bounds.firstIndex { outcome.microseconds <= $0 } ?? Self.bounds.count
    tallies.withLock { tallies in
      let pool = outcome.pool ?? "none"
      tallies[pool, default: Tally()].statuses[outcome.status ?? 0, default: 0] += 1
      tallies[pool, default: Tally()].buckets[bucket] += 1
      tallies[pool, default: Tally()].microseconds &+= outcome.microseconds
    }
  }

  func count(failures: Int, ofJob name: String) {
    jobFailures.withLock { $0[name, default: 0] += failures }
  }

  /// What needs the database is left out while that is down.
  func text(server: HTTPServer, workers: Workers, stays: GuestService, isReady: Bool) -> String {
    var lines: [String] = []
    func add(_ name: String, _ type: String, _ help: String, _ samples: [Sample]) {
      lines += ["# HELP staybnb_\(name) \(help)", "# TYPE staybnb_\(name) \(type)"]
      lines += samples.map { "staybnb_\(name)\($0.series) \($0.value)" }
    }
    let tallies = tallies.withLock { $0 }.sorted { $0.key < $1.key }
    add(
      "requests_total", "counter", "Requests that have ended. Status 0 means no answer.",
      tallies.flatMap { pool, tally in
        tally.statuses.sorted(by: <).map { (#"{pool="\#(pool)",status="\#($0)"}"#, $1) }
      })
    add(
      "request_seconds", "histogram", "The time from a request's headers to its answer's end.",
      tallies.flatMap(Self.histogram))
    let loads = workers.all.map { (series: #"{pool="\#($0.name)"}"#, load: $0.load) }
    add("pool_running", "gauge", "Handlers that are running.", loads.map { ($0, $1.running) })
    add("pool_waiting", "gauge", "Requests that are queued.", loads.map { ($0, $1.waiting) })
    add("connections", "gauge", "Open connections.", [("", server.connectionCount)])
    add("connection_limit", "gauge", "The limit on those.", [("", server.connectionLimit)])
    add(
      "job_failures_total", "counter", "Steps of background jobs that have failed.",
      jobFailures.withLock { $0 }.sorted(by: <).map { (#"{task="\#($0)"}"#, $1) })
    add("stays", "gauge", "Stays in the search index.", [("", stays.overview().count)])
    add("ready", "gauge", "1 while /readyz answers 200.", [("", isReady ? 1 : 0)])
    if let mail = try? stays.host.mailCounts() {
      add("mail_queued", "gauge", "Messages in the outbox.", [("", mail.queued)])
      add("mail_failed", "gauge", "Those whose last attempt failed.", [("", mail.failed)])
    }
    return lines.joined(separator: "\n")
  }

  private static func histogram(pool: String, of tally: Tally) -> [Sample] {
    var count = 0
    let buckets: [Sample] = zip(bounds.map { "\(Double($0) / 1e6)" } + ["+Inf"], tally.buckets).map
    {
      count += $1
      return (#"_bucket{pool="\#(pool)",le="\#($0)"}"#, count)
    }
    return buckets + [
      (#"_sum{pool="\#(pool)"}"#, Double(tally.microseconds) / 1e6),
      (#"_count{pool="\#(pool)"}"#, count),
    ]
  }
}
