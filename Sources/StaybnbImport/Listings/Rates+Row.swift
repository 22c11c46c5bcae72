import StaybnbCore

extension Rates {
  /// Reads a row's rates: an object, or its JSON as text, as a table or a map program holds it.
  /// Throws a `RowProblem` that names the field at fault.
  init(row value: JSONValue) throws {
    var value = value
    if case .string(let text) = value { value = TypedList.json(text) ?? value }
    do {
      try self.init(from: StrictDecoder(value, at: [ListingField.rates]))
      try StayError.check(faults)
    } catch let stray as StrictDecoder.StrayName {
      let known = Wording.list(stray.known)
      throw RowProblem(
        "a field of rates is not known, or is given twice; the fields there are \(known)",
        value: stray.path)
    } catch let error as DecodingError {
      throw RowProblem(error.cause, value: value.text)
    } catch let error as StayError {
      throw RowProblem(error.message)
    }
  }
}
