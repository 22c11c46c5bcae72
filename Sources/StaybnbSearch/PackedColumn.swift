/// Many rows of a few bytes each in one buffer, where an array for each would take several times
/// the room.
struct PackedColumn: Sendable {
  private var bytes: [UInt8] = []
  private var starts = [0]

  init() {}

  /// The rows of another column in another order.
  init(_ other: PackedColumn, order: [UInt32]) {
    bytes.reserveCapacity(other.bytes.count)
    starts.reserveCapacity(order.count + 1)
    for row in order { other.withRow(Int(row)) { append($0) } }
  }

  var count: Int { starts.count - 1 }

  var hasBytes: Bool { !bytes.isEmpty }

  @inline(__always)
  func withRow<Result>(_ row: Int, _ body: (UnsafeRawBufferPointer) -> Result) -> Result {
    let range = starts[row]..<starts[row + 1]
    return bytes.withUnsafeBytes { body(UnsafeRawBufferPointer(rebasing: $0[range])) }
  }

  mutating func append(_ row: UnsafeRawBufferPointer) {
    bytes.append(contentsOf: row.assumingMemoryBound(to: UInt8.self))
    starts.append(bytes.count)
  }

  mutating func append(_ row: [UInt8]) { row.withUnsafeBytes { append($0) } }

  /// A copy in which some rows have other bytes.
  func replacing(_ rows: [Int: [UInt8]]) -> PackedColumn {
    var copy = PackedColumn()
    copy.bytes.reserveCapacity(rows.values.reduce(bytes.count) { $0 + $1.count })
    copy.starts.reserveCapacity(starts.count)
    func keep(until end: Int) {
      let (start, shift) = (copy.count, copy.bytes.count - starts[copy.count])
      copy.bytes += bytes[starts[start]..<starts[end]]
      copy.starts += starts[(start + 1)..<(end + 1)].lazy.map { $0 + shift }
    }
    for (row, replacement) in rows.sorted(by: { $0.key < $1.key }) {
      keep(until: row)
      copy.append(replacement)
    }
    keep(until: count)
    return copy
  }
}
