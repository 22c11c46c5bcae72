import Foundation

/// Unbuffered standard output for results, and standard error for everything else.
enum Console {
  /// The reader has gone, as `head` does once it has enough. The program ends quietly.
  struct OutputClosed: Error {}

  struct OutputFailure: Error, CustomStringConvertible {
    let code: Int32
    var description: String { "cannot write the output: \(String(cString: strerror(code)))" }
  }

  /// Writes a line of results.
  static func print(_ line: String) throws {
    try write(Array((line + "\n").utf8))
  }

  /// Writes results as they are. Each call is a system call, so pass large pieces.
  static func write(_ bytes: some ContiguousBytes) throws {
    guard let code = send(bytes, to: STDOUT_FILENO) else { return }
    throw code == EPIPE ? OutputClosed() : OutputFailure(code: code)
  }

  /// Writes a line of progress or a message. A failure here has nowhere to be reported.
  static func note(_ line: String) {
    note(lines: Array((line + "\n").utf8))
  }

  /// Writes whole lines of messages.
  static func note(lines: [UInt8]) {
    _ = send(lines, to: STDERR_FILENO)
  }

  /// Returns the `errno` of a failure, or nil.
  private static func send(_ bytes: some ContiguousBytes, to descriptor: Int32) -> Int32? {
    bytes.withUnsafeBytes { buffer in
      var rest = buffer[...]
      while !rest.isEmpty {
        let count = rest.withUnsafeBytes { Foundation.write(descriptor, $0.baseAddress, $0.count) }
        if count < 0 && errno != EINTR { return errno }
        rest = rest.dropFirst(max(0, count))
      }
      return nil
    }
  }
}
