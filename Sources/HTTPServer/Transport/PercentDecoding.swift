extension String {
  /// Decodes `%XX` escapes as browsers do: a malformed escape stays as it is, and bytes that are
  /// not UTF-8 become U+FFFD. Foundation's decoder gives up on both.
  init(percentDecoding bytes: UnsafeRawBufferPointer) {
    func digit(at index: Int) -> Int? {
      index < bytes.count ? Character(Unicode.Scalar(bytes[index])).hexDigitValue : nil
    }
    self.init(unsafeUninitializedCapacity: bytes.count) { decoded in
      var (index, count) = (0, 0)
      while index < bytes.count {
        if bytes[index] == UInt8(ascii: "%"), let high = digit(at: index + 1),
          let low = digit(at: index + 2)
        {
          decoded[count] = UInt8(high * 16 + low)
          index += 3
        } else {
          decoded[count] = bytes[index]
          index += 1
        }
        count += 1
      }
      return count
    }
  }
}
