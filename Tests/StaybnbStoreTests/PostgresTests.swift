import Foundation
import StaybnbCore
import StaybnbDatabase
import StaybnbPostgres
import StaybnbTestSupport
import Testing

@Suite(.enabled(if: TemporaryStore.Engine.usual == .postgres, "`make test` starts a PostgreSQL"))
struct PostgresTests {
  private let store: TemporaryStore

  init() throws {
    store = try TemporaryStore(.postgres)
  }

  private func driver(connections: Int = 10, patience: Int = 60) throws -> any DatabaseDriver {
    var options = PostgresDriver.Options()
    (options.connections, options.patience) = (connections, patience)
    let driver = try store.newDriver(options)
    _ = try Database(driver: driver)
    return driver
  }

  @Test func anotherProgramsTablesAreLeftAlone() throws {
    try store.runInSchema("CREATE TABLE recipes (name TEXT)")
    #expect(stayError(from: store.open)?.message.contains("another program") == true)
    try store.runInSchema("CREATE TABLE stays (name TEXT)")
  }

  @Test func aNewerFormatIsNeitherOpenedNorWritten() throws {
    let running = try store.open()
    try store.runInSchema("UPDATE staybnb SET format = 999")
    for attempt in [{ _ = try store.open() }, { try running.write { _ in } }, running.checkHealth] {
      #expect(stayError(from: attempt)?.message.contains("a newer Staybnb") == true)
    }
  }

  @Test func thePoolOpensNoMoreThanItMay() throws {
    let (driver, seen) = (try driver(connections: 2), Locked(Set<Int64>()))
    let failures = inParallel(8) { _ in
      let process = try driver.read { try $0.number("SELECT pg_backend_pid(), pg_sleep(0.02)") }
      seen.withLock { _ = $0.insert(process) }
    }
    #expect(failures == [] && (1...2).contains(seen.withLock { $0.count }))
  }

  @Test func aConnectionThatTheServerClosedIsReplacedUnnoticed() throws {
    let driver = try driver()
    let first = try driver.read { try $0.number("SELECT pg_backend_pid()") }
    try store.runInSchema("SELECT pg_terminate_backend(\(text: "\(first)")::int, 60000)")
    #expect(try driver.read { try $0.number("SELECT pg_backend_pid()") } != first)
  }

  @Test func aFailureThatWasCaughtStillSavesNothing() throws {
    let driver = try driver()
    let error = stayError {
      try driver.write { connection in
        _ = try connection.number("INSERT INTO barred_addresses (email) VALUES ('a')")
        _ = try? connection.number("SELECT 1 / 0")
      }
    }
    #expect(error?.message.contains("nothing was saved") == true)
    #expect(try store.open().read { try $0.barredAddresses() } == [])
  }

  @Test func aReaderThatStopsEarlyLeavesTheConnectionUsable() throws {
    let next = try driver().read { connection in
      _ = try? connection.run("SELECT generate_series(1, 1000)") { _ in throw CancellationError() }
      return try connection.number("SELECT 7")
    }
    #expect(next == 7)
  }

  @Test func aWriterThatHangsLosesTheLock() throws {
    let (hanging, other) = (try driver(patience: 3), try store.open())
    let error = stayError {
      try hanging.write { connection in
        _ = try connection.number("INSERT INTO barred_addresses (email) VALUES ('lost')")
        _ = try other.write { try $0.setBarred(true, "kept") }
      }
    }
    #expect(error?.kind == .unavailable)
    #expect(try other.read { try $0.barredAddresses() } == ["kept"])
  }

  @Test func aReadOfALockedTableGivesUp() throws {
    let (owner, reader) = (try driver(), try store.open())
    let error = try owner.write { connection in
      _ = try connection.number("LOCK TABLE stays")
      return stayError { try reader.read { try $0.hasStays() } }
    }
    #expect(error?.message.contains("locked") == true)
  }

  @Test func aGuestIsNotToldOfTheServersInsides() throws {
    let reports = Locked<[String]>([])
    var options = PostgresDriver.Options()
    options.report = { report in reports.withLock { $0.append(report) } }
    let database = try Database(driver: store.newDriver(options))
    try store.runInSchema("DROP TABLE barred_addresses")
    let error = stayError { try database.read { try $0.barredAddresses() } }
    #expect(error?.message.contains("barred") == false)
    #expect(reports.withLock { $0.joined() }.contains("barred_addresses"))
  }
}

struct PostgresAddressTests {
  @Test(arguments: [
    ("postgresql://me:s3cret@db.example:5433/stays", "postgresql://me@db.example:5433/stays"),
    ("postgres://db.example/stays?password=s3cret&user=me", "postgresql://me@db.example/stays"),
    ("postgresql://me:s3c%40ret@a,b/stays", "postgresql://me@a,b/stays"),
    ("postgresql:///stays", "postgresql:///stays"),
  ])
  func itIsShownWithoutItsPassword(url: String, shown: String) throws {
    #expect(try PostgresAddress(url).description == shown)
  }

  @Test(arguments: [
    "postgresql://me:x@s3cret@db/stays", "postgresql://me:s3cret/x@db/stays",
    "postgresql://me:12/s3cret@db/stays", "postgresql://me:s3cret%zz@db/stays",
    "postgresql://me:s3cret@db/stays?colour=red", "postgresql://me:s3cret",
    "mysql://me:s3cret@db/stays", "host=db password=s3cret",
    "postgresql://db:5432?password=x@s3cret",
  ])
  func oneThatIsMistypedIsRefusedWithoutBeingQuoted(url: String) {
    #expect(stayError { try PostgresAddress(url) }?.message.contains("s3cret") == false)
  }
}

extension DriverConnection {
  fileprivate func number(_ sql: SQL) throws -> Int64 {
    var number: Int64 = 0
    try run(sql) { number = $0.integer(at: 0) }
    return number
  }
}
