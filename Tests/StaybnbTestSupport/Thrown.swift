/// What `body` throws, or nil. `#expect(throws:)` returns the error only from Swift 6.1 on.
package func thrown<Value>(by body: () throws -> Value) -> (any Error)? {
  do {
    _ = try body()
    return nil
  } catch {
    return error
  }
}
