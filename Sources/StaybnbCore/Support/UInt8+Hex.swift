extension UInt8 {
  /// Two hexadecimal digits, in lower case.
  package var hexDigits: Substring { String(0x100 + Int(self), radix: 16).dropFirst() }
}
