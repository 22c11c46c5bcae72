/// Foundation reports a number such as 1.5 or 1e99 without saying whose it is, so these name it.
extension KeyedDecodingContainer {
  func integer(_ key: Key) throws -> Int? { try number(key, mustBe: "a whole number") }

  func amount(_ key: Key) throws -> Amount? {
    try number(key, mustBe: "a number of 0 or more, with at most four decimals")
  }

  func fault(_ key: Key, mustBe expectation: String) -> DecodingError {
    .dataCorruptedError(forKey: key, in: self, debugDescription: "must be \(expectation)")
  }

  private func number<Value: Decodable>(_ key: Key, mustBe expectation: String) throws -> Value? {
    do {
      return try decodeIfPresent(Value.self, forKey: key)
    } catch {
      throw fault(key, mustBe: expectation)
    }
  }
}
