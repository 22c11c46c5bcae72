/// A request's header fields in one buffer, so that only those that are read become strings.
struct PackedFields: Sendable {
  private var bytes: [UInt8] = []
  private var ranges: [(name: Range<Int>, value: Range<Int>)] = []

  mutating func append(name: some Collection<UInt8>, value: some Collection<UInt8>) {
    if ranges.isEmpty {
      bytes.reserveCapacity(900)
      ranges.reserveCapacity(20)
    }
    let start = bytes.count
    bytes.append(contentsOf: name)
    let middle = bytes.count
    bytes.append(contentsOf: value)
    ranges.append((start..<middle, middle..<bytes.count))
  }

  func value(of name: String) -> String? {
    var joined: String?
    for field in ranges where namesMatch(bytes[field.name], name.utf8) {
      let value = String(decoding: bytes[field.value], as: UTF8.self)
      joined = joined.map { "\($0), \(value)" } ?? value
    }
    return joined
  }
}
