import Foundation

/// Appends `Encodable` values to a buffer as compact JSON, with members in the order encoded.
///
/// `JSONEncoder` builds a tree first, which makes a million listings take minutes. This writes at
/// once, so a value must use one container, and encode its parts as values of their own.
package final class StreamingJSONEncoder {
  /// What has been written. The owner may add to it and empty it between values.
  package var bytes: [UInt8] = []
  /// The bracket that ends the value being written, once it has asked for a container.
  fileprivate var closing: Unicode.Scalar?

  package init() {}

  package func write<Value: Encodable>(_ value: Value) throws {
    // Comparing types is much quicker than casting.
    func given<Known>(_: Known.Type) -> Known? {
      Value.self == Known.self ? unsafeBitCast(value, to: Known.self) : nil
    }
    if let text = given(String.self) { return write(text: text) }
    if let number = given(Int.self) { return write(plain: number.description) }
    if let number = given(Int64.self) { return write(plain: number.description) }
    if let number = given(Double.self) { return try write(number: number) }
    if let number = given(Decimal.self) { return write(plain: number.description) }
    if let flag = given(Bool.self) { return write(plain: flag.description) }
    if let address = given(URL.self) { return write(text: address.absoluteString) }
    if Self.rareNumbers.contains(where: { $0 == Value.self }) { return write(plain: "\(value)") }
    let outer = closing
    closing = nil
    defer { closing = outer }
    try value.encode(to: Sink(writer: self))
    if let closing { write(mark: closing) }
  }

  /// The rarer kinds of number, which would otherwise ask to be written for ever.
  private static let rareNumbers: [Any.Type] = [
    Int8.self, Int16.self, Int32.self, UInt.self, UInt8.self, UInt16.self, UInt32.self,
    UInt64.self, Float.self,
  ]

  fileprivate func write(mark: Unicode.Scalar) { bytes.append(UInt8(ascii: mark)) }

  fileprivate func write(plain text: String) {
    var text = text
    text.withUTF8 { bytes.append(contentsOf: $0) }
  }

  fileprivate func write(text: String) {
    var text = text
    write(mark: "\"")
    text.withUTF8 { utf8 in
      var start = 0
      for index in utf8.indices {
        let byte = utf8[index]
        guard byte < .space || byte == .quote || byte == .backslash else { continue }
        bytes.append(contentsOf: UnsafeBufferPointer(rebasing: utf8[start..<index]))
        write(plain: Self.escape(byte))
        start = index + 1
      }
      bytes.append(contentsOf: UnsafeBufferPointer(rebasing: utf8[start...]))
    }
    write(mark: "\"")
  }

  /// Puts a comma before every item of a container but its first.
  fileprivate func startItem() {
    if bytes.last != UInt8(ascii: "{"), bytes.last != UInt8(ascii: "[") { write(mark: ",") }
  }

  private func write(number: Double) throws {
    guard number.isFinite else {
      throw EncodingError.invalidValue(
        number, EncodingError.Context(codingPath: [], debugDescription: "JSON has no such number"))
    }
    write(plain: Int(exactly: number)?.description ?? number.description)
  }

  private static func escape(_ byte: UInt8) -> String {
    switch byte {
    case .quote: #"\""#
    case .backslash: #"\\"#
    case .lineFeed: #"\n"#
    default: #"\u00"# + (byte < 16 ? "0" : "") + String(byte, radix: 16)
    }
  }
}

/// What the encoder and its containers share.
private protocol Writing {
  var writer: StreamingJSONEncoder { get }
}

extension Writing {
  var codingPath: [any CodingKey] { [] }
  var unsupported: Never { preconditionFailure("StreamingJSONEncoder has no nested containers") }
}

private struct Sink: Writing, Encoder, SingleValueEncodingContainer {
  let writer: StreamingJSONEncoder
  var userInfo: [CodingUserInfoKey: Any] { [:] }

  func container<Key>(keyedBy: Key.Type) -> KeyedEncodingContainer<Key> {
    writer.write(mark: "{")
    writer.closing = "}"
    return KeyedEncodingContainer(Members(writer: writer))
  }

  func unkeyedContainer() -> any UnkeyedEncodingContainer {
    writer.write(mark: "[")
    writer.closing = "]"
    return Elements(writer: writer)
  }

  func singleValueContainer() -> any SingleValueEncodingContainer { self }
  func encodeNil() { writer.write(plain: "null") }
  func encode(_ value: some Encodable) throws { try writer.write(value) }
}

private struct Members<Key: CodingKey>: Writing, KeyedEncodingContainerProtocol {
  let writer: StreamingJSONEncoder

  private func start(_ key: Key) -> Sink {
    writer.startItem()
    writer.write(text: key.stringValue)
    writer.write(mark: ":")
    return Sink(writer: writer)
  }

  func encodeNil(forKey key: Key) { start(key).encodeNil() }
  func encode(_ value: some Encodable, forKey key: Key) throws { try start(key).encode(value) }

  func nestedContainer<Inner>(keyedBy: Inner.Type, forKey: Key) -> KeyedEncodingContainer<Inner> {
    unsupported
  }
  func nestedUnkeyedContainer(forKey: Key) -> any UnkeyedEncodingContainer { unsupported }
  func superEncoder() -> any Encoder { unsupported }
  func superEncoder(forKey: Key) -> any Encoder { unsupported }
}

private struct Elements: Writing, UnkeyedEncodingContainer {
  let writer: StreamingJSONEncoder
  private(set) var count = 0

  private mutating func start() -> Sink {
    writer.startItem()
    count += 1
    return Sink(writer: writer)
  }

  mutating func encodeNil() { start().encodeNil() }
  mutating func encode(_ value: some Encodable) throws { try start().encode(value) }

  func nestedContainer<Key>(keyedBy: Key.Type) -> KeyedEncodingContainer<Key> { unsupported }
  func nestedUnkeyedContainer() -> any UnkeyedEncodingContainer { unsupported }
  func superEncoder() -> any Encoder { unsupported }
}
