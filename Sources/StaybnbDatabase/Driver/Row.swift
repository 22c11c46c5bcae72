import StaybnbCore

/// The current row of a result, read as Swift values. It is valid only inside the closure that
/// receives it.
struct Row {
  let cells: any DriverRow

  /// The value of the column with this name.
  subscript<Value: SQLValueConvertible>(name: String) -> Value {
    get throws {
      guard let position = cells.position(ofColumn: name) else {
        throw StayError(.unavailable, "The database gave no column named \(name)")
      }
      return try self[at: position]
    }
  }

  /// The value at a position. Only stays are read in such numbers as to need the speed of this.
  subscript<Value: SQLValueConvertible>(at position: Int) -> Value {
    get throws { try Value(cells, at: position) }
  }

  /// The columns `check_in` and `check_out`.
  func dates() throws -> StayDates {
    try StayDates(checkIn: self["check_in"], checkOut: self["check_out"])
  }
}
