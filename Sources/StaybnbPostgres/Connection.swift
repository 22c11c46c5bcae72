import CPostgres
import StaybnbDatabase

/// One connection to PostgreSQL, for one thread at a time.
///
/// It keeps nothing on the server between transactions, so it also works through PgBouncer.
final class Connection: DriverConnection {
  /// Each length of a list makes another text, so the cache needs a limit.
  private static let mostCachedTexts = 100
  /// libpq's buffers never shrink, so a connection that has carried more at once is not kept.
  private static let mostKeptBytes = 8 << 20

  let link: Link
  private var texts: [SQL.Text: String] = [:]
  private var opening: [SQL] = []
  private var isRunning = false
  private var mostBytes = 0

  init(to address: PostgresAddress, patience: Int) throws {
    link = try Link(to: address, patience: patience)
  }

  var isWorthKeeping: Bool {
    !link.isBroken && mostBytes <= Self.mostKeptBytes
      && PQtransactionStatus(link.handle) == PQTRANS_IDLE
  }

  /// Starts a transaction. To save a round trip, the statements go with the next one.
  func begin(_ statements: [SQL]) { opening = statements }

  func commit() throws {
    // After an error, COMMIT would roll back without complaint.
    guard PQtransactionStatus(link.handle) != PQTRANS_INERROR else {
      throw PostgresError.refusal("a query failed, so nothing was saved")
    }
    try run("COMMIT")
  }

  /// Ends any transaction without saving. Where that fails, the connection is not worth keeping.
  func rollBack() {
    opening = []
    guard !link.isBroken, PQtransactionStatus(link.handle) != PQTRANS_IDLE else { return }
    _ = try? run("ROLLBACK")
  }

  @discardableResult
  func run(_ sql: SQL, visit: (any DriverRow) throws -> Void = { _ in }) throws -> Int {
    guard !isRunning else { throw PostgresError.refusal("a query began inside another's rows") }
    try link.check(!link.isBroken)
    let before = opening
    (opening, isRunning) = ([], true)
    defer { isRunning = false }
    for statement in before + [sql] { try queue(statement) }
    try link.flush()

    // Every result is read, even after a failure, so that the connection can be used again.
    var failure: (any Error)?
    for _ in before { try readResults(noting: &failure) { _ in } }
    PQsetSingleRowMode(link.handle)
    let changed = try readResults(noting: &failure, visit: visit)
    let end = try link.nextResult()
    defer { PQclear(end) }
    try link.check(PQresultStatus(end) == PGRES_PIPELINE_SYNC)
    if let failure { throw failure }
    return changed
  }

  func columns(of table: String) throws -> [StoredColumn] {
    var columns: [StoredColumn] = []
    try run(
      """
      SELECT attname, atttypid::bigint FROM pg_attribute
      WHERE attrelid = \(text: table)::regclass AND attnum > 0 AND NOT attisdropped
      """
    ) { row in
      let type = TypeID(rawValue: Oid(clamping: row.integer(at: 1))) ?? .unknown
      columns.append(StoredColumn(name: row.text(at: 0), kind: type.kind))
    }
    return columns
  }

  func finishCopy() throws { try Schema.resumeNumbering(self) }

  private func queue(_ sql: SQL) throws {
    if texts.count >= Self.mostCachedTexts { texts = [:] }
    let text = texts[sql.text] ?? sql.text.string { "$\($0)" }
    texts[sql.text] = text
    let values = BoundValues(sql.values)
    mostBytes = max(mostBytes, values.byteCount)
    try link.check(values.send(text, on: link.handle))
  }

  /// Reads one statement's results, and returns how many rows it changed. It throws only where the
  /// link breaks.
  @discardableResult
  private func readResults(
    noting failure: inout (any Error)?, visit: (any DriverRow) throws -> Void
  ) throws -> Int {
    let row = ResultRow()
    var changed = 0
    while let result = try link.nextResult() {
      defer { PQclear(result) }
      guard failure == nil else { continue }
      do {
        let status = PQresultStatus(result)
        if status == PGRES_FATAL_ERROR { throw PostgresError(result: result) }
        try row.forEach(in: result, visit)
        if status != PGRES_SINGLE_TUPLE { changed = Int(String(cString: PQcmdTuples(result))) ?? 0 }
      } catch {
        failure = error
      }
    }
    mostBytes = max(mostBytes, row.mostBytes)
    return changed
  }
}
