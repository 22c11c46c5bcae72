import StaybnbCore

/// The refusal that `body` throws, or nil.
package func stayError<Value>(from body: () throws -> Value) -> StayError? {
  thrown(by: body) as? StayError
}

/// What `body` throws, or nil. `#expect(throws:)` returns the error only from Swift 6.1 on.
package func thrown<Value>(by body: () throws -> Value) -> (any Error)? {
  do {
    _ = try body()
    return nil
  } catch {
    return error
  }
}
