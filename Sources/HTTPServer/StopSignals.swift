import Foundation

/// Catches SIGINT and SIGTERM from the moment it is made, so that none is missed before `wait`.
package struct StopSignals {
  private static let numbers = [SIGINT, SIGTERM]

  /// Writing to a pipe is among the few things that a signal handler may do.
  private static let ends: (read: Int32, write: Int32) = {
    let pipe = Unmanaged.passRetained(Pipe()).takeUnretainedValue()
    return (pipe.fileHandleForReading.fileDescriptor, pipe.fileHandleForWriting.fileDescriptor)
  }()

  package init() {
    _ = Self.ends  // The handler must find the pipe made.
    for number in Self.numbers {
      signal(number) { _ in
        var byte: UInt8 = 0
        _ = write(StopSignals.ends.write, &byte, 1)
      }
    }
  }

  /// Blocks until one of the signals has come. A further one then ends the process at once.
  package func wait() {
    var byte: UInt8 = 0
    while read(Self.ends.read, &byte, 1) < 0 && errno == EINTR {}
    for number in Self.numbers { signal(number, SIG_DFL) }
  }
}
