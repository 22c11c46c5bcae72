import Foundation
import HTTPServer
import StaybnbBackend
import StaybnbCore
import StaybnbPostgres
import StaybnbServer
import StaybnbServices

/// `staybnb serve`
enum ServeCommand {
  private static let files = Parameter<[String]>.operands(
    "FILE", .text, count: 0...Int.max, help: "Files to import first")
  private static let host = Parameter.option(
    "--host", "ADDRESS", .text, default: "127.0.0.1",
    help: "The address to listen on; 0.0.0.0 opens the site to other machines")
  private static let port = Parameter.option(
    "--port", "N", .integer(in: 0...65535), default: 8080,
    help: "The port to listen on; 0 picks a free one")
  private static let tiles = Parameter.option(
    "--tiles", "URL|none",
    ValueFormat("none, or a web address with {z}, {x} and {y} in it") { MapTiles($0) },
    default: .openStreetMap, help: "Where browsers get map tiles")
  private static let tilesCredit = Parameter<String?>.option(
    "--tiles-credit", "TEXT", .text, help: "The credit that the tiles' provider asks for")
  private static let bookingLimit = Parameter.option(
    "--booking-limit", "N", .integer(in: 0...1_000_000), default: 20,
    help:
      "Bookings an hour from one address, which must also wait after taking 90 nights in a day; 0 for neither limit"
  )
  private static let trustedProxies = Parameter<Set<NetworkAddress>?>.option(
    "--trust-proxy", "ADDRESSES",
    ValueFormat("numeric addresses with commas between them, such as 127.0.0.1,::1") { text in
      let addresses = text.split(separator: ",").map { NetworkAddress(String($0)) }
      return addresses.isEmpty || addresses.contains(nil) ? nil : Set(addresses.compactMap { $0 })
    }, help: "The reverse proxies whose X-Forwarded-For header is believed")
  private static let apps = Parameter<AppLinks?>.option(
    "--app-id", "IDS",
    ValueFormat("ids with commas between them, such as ABCDE12345.com.example.stays") {
      AppLinks($0)
    }, help: "The iPhone and Mac apps that may open the site's links to stays and trips")
  private static let connections = Parameter.option(
    "--connection-limit", "N", .integer(in: 16...1_000_000),
    default: HTTPServer.Limits().connections,
    help: "How many connections may be open before idle ones are closed")
  private static let databaseConnections = Parameter.option(
    "--db-connections", "N", .integer(in: 2...1000), default: PostgresDriver.Options().connections,
    help: "The most connections to PostgreSQL")
  private static let databaseTimeout = Parameter.option(
    "--db-timeout", "SECONDS", .integer(in: 3...600), default: 5,
    help: "How long PostgreSQL may be silent before it counts as down")
  private static let metricsPort = Parameter<Int?>.option(
    "--metrics-port", "N", .integer(in: 0...65535),
    help: "Serve Prometheus metrics at /metrics on this port")
  private static let quiet = Parameter.toggle("--quiet", help: "Log errors only, and no requests")

  static let command = Command(
    "serve", summary: "Serve the site, its API and the host's console",
    details: """
      The console is at /host. While there is no account, this prints a link that makes one.

      To send email, set STAYBNB_SMTP_URL. To take cards, set STAYBNB_STRIPE_KEY and
      STAYBNB_STRIPE_WEBHOOK_SECRET.
      """,
    parameters: [files, SharedParameters.database, host, port, tiles, tilesCredit]
      + ImportCommand.readingFlags + [
        bookingLimit, trustedProxies, SharedParameters.privateFeeds, apps, connections,
        databaseConnections, databaseTimeout, metricsPort, quiet,
      ],
    examples: [
      "staybnb serve", "staybnb serve listings.csv.gz --currency EUR",
      "staybnb serve --db stays.db --port 9000 --tiles none",
    ]
  ) { arguments in
    let providers = try Providers(environment: ProcessInfo.processInfo.environment)
    if !arguments[files].isEmpty {
      try ImportCommand.importFirst(arguments[files], arguments: arguments)
    }
    let (log, repeats) = (LogWriter { Console.note(lines: $0) }, RepeatFilter())
    defer { log.finish(within: 1) }
    let report: @Sendable (String) -> Void = { repeats.line(for: $0).map(log.add(message:)) }
    let stays = try guestService(arguments, providers: providers, report: report)
    for warning in try stays.host.settings().bookings.warnings(serving: providers) {
      Console.note("warning: \(warning)")
    }
    if !VipsResizer().isInstalled {
      Console.note("warning: \(VipsResizer.missing), so new photos cannot be shown")
    }
    var mapTiles = arguments[tiles]
    mapTiles.attribution = arguments[tilesCredit]
    let site = try Site(
      stays: stays, tiles: mapTiles, apps: arguments[apps] ?? .none,
      bookingLimit: arguments[bookingLimit],
      trustedProxies: arguments[trustedProxies] ?? [],
      allowsPrivateFeeds: arguments[SharedParameters.privateFeeds], log: report)

    // Before the site is announced, so that its link works by then.
    var welcome: String?
    do { welcome = try site.welcomePath() } catch {
      report("error: no link for a first account: \(error)")
    }

    let signals = StopSignals()
    let logRequest: HTTPServer.Observer = { log.add(RequestLine($0).bytes) }
    let server = try site.listen(
      host: arguments[host], port: arguments[port], metricsPort: arguments[metricsPort],
      connections: arguments[connections], observer: arguments[quiet] ? nil : logRequest)
    if server.connectionLimit < arguments[connections] {
      Console.note(
        "warning: the limit on open files (ulimit -Hn) allows only \(server.connectionLimit) connections"
      )
    }
    if let origin = server.metricsOrigin { Console.note("Metrics are at \(origin)/metrics") }
    let catalog = stays.overview()
    let count = Wording.count(catalog.count, catalog.isSample ? "fictional sample stay" : "stay")
    try Console.print("Serving \(count) at \(server.origin)")
    if let welcome {
      let address = stays.settings.bookings.siteURL ?? server.origin
      Console.note("To run this site from a browser, make your account at \(address)\(welcome)")
    }
    signals.wait()
    server.stop()
  }

  /// A database that is new or empty gets the sample catalogue.
  private static func guestService(
    _ arguments: Arguments, providers: Providers, report: @escaping @Sendable (String) -> Void
  ) throws -> GuestService {
    var options = PostgresDriver.Options()
    options.connections = arguments[databaseConnections]
    options.patience = arguments[databaseTimeout]
    options.report = { report("error: PostgreSQL: \($0)") }
    let database = try arguments.database.open(options)
    try HostService(database: database).loadSampleIfEmpty()
    return try GuestService(database: database, providers: providers)
  }
}
