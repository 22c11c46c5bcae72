import CPostgres

/// What PostgreSQL refused, or why it could not be asked.
struct PostgresError: Error {
  /// The SQLSTATE code.
  let state: String
  /// It may name hosts, users and tables, so it is for the operator alone.
  let detail: String

  static let locked = PostgresError(state: "55P03", detail: "another writer has the lock")
  static let busy = PostgresError(state: "53300", detail: "every connection of the pool is in use")

  static func unreachable(_ detail: String) -> PostgresError {
    PostgresError(state: "08006", detail: detail)
  }

  /// A refusal of our own, in words for anybody.
  static func refusal(_ cause: String) -> PostgresError { PostgresError(state: "", detail: cause) }

  var isLocked: Bool { state == Self.locked.state }

  /// Whether the disk is full or damaged, which a small write need not show.
  var isStorageFault: Bool { ["53100", "58030", "XX001", "XX002"].contains(state) }

  /// The reason, in words that a guest may see.
  var cause: String {
    switch state {
    case "": detail
    case Self.locked.state: "another program has locked it; try again in a moment"
    case Self.busy.state: "it is busy; try again in a moment"
    case "53100": "its disk is full"
    case "25006": "it is read-only"
    case "58030", "XX001", "XX002": "it is damaged, or its disk cannot be read"
    case _ where state.hasPrefix("08") || state.hasPrefix("57P"): "it cannot be reached"
    default: "it refused a query (SQLSTATE \(state))"
    }
  }
}

extension PostgresError {
  /// Only the primary message is kept, as the others can quote a guest's details.
  init(result: OpaquePointer) {
    func field(_ code: Unicode.Scalar) -> String? {
      PQresultErrorField(result, Int32(code.value)).map { String(cString: $0) }
    }
    self.init(state: field("C") ?? "08006", detail: field("M") ?? "the connection was lost")
  }
}
