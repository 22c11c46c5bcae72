import Foundation

/// Bytes that are set aside to be read back later. It keeps at most 3 MB in memory, and the rest in
/// a temporary file that has no name, and so is gone when the process is.
package final class Spool {
  private static let pageSize = 32 * 1024
  private static let pagesInMemory = 32

  private var file: Int32?
  /// How many bytes the file has, which is whole pages.
  private var written = 0
  /// The bytes that follow those of the file.
  private var tail: [UInt8] = []
  /// Pages that were read, each in the slot that its number gives.
  private var cache = [(number: Int, bytes: [UInt8])](repeating: (-1, []), count: pagesInMemory * 2)

  package init() {}

  deinit { if let file { close(file) } }

  /// Returns where the bytes are. Throws a ``StayError`` where the disk does not take them.
  package func append(_ bytes: ArraySlice<UInt8>) throws -> Range<Int> {
    let start = written + tail.count
    tail.append(contentsOf: bytes)
    let place = start..<written + tail.count
    if tail.count >= Self.pagesInMemory * Self.pageSize { try writePages() }
    return place
  }

  /// Adds the bytes at a place that ``append(_:)`` gave to `output`.
  package func read(_ place: Range<Int>, into output: inout [UInt8]) throws {
    var next = place.lowerBound
    while next < min(place.upperBound, written) {
      let (number, offset) = next.quotientAndRemainder(dividingBy: Self.pageSize)
      let count = min(Self.pageSize - offset, place.upperBound - next)
      output.append(contentsOf: try page(number)[offset..<offset + count])
      next += count
    }
    if next < place.upperBound {
      output.append(contentsOf: tail[next - written..<place.upperBound - written])
    }
  }

  package subscript(place: Range<Int>) -> [UInt8] {
    get throws {
      var bytes: [UInt8] = []
      try read(place, into: &bytes)
      return bytes
    }
  }

  /// The descriptor of a new empty file with no name, which the caller must close.
  package static func temporaryFile() throws -> Int32 {
    let path = FileManager.default.temporaryDirectory.appendingPathComponent("staybnb-\(UUID())")
      .path
    let file = open(path, O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, 0o600)
    guard file >= 0 else { throw failure() }
    unlink(path)
    return file
  }

  /// Adds to a file that ``temporaryFile()`` made.
  package static func write(_ bytes: ArraySlice<UInt8>, to file: Int32) throws {
    do {
      try FileHandle(fileDescriptor: file).write(contentsOf: bytes)
    } catch {
      throw failure()
    }
  }

  private func writePages() throws {
    let file = try file ?? Self.temporaryFile()
    self.file = file
    let count = tail.count - tail.count % Self.pageSize
    try Self.write(tail[..<count], to: file)
    tail.removeFirst(count)
    written += count
  }

  private func page(_ number: Int) throws -> [UInt8] {
    let slot = number % cache.count
    if cache[slot].number != number {
      let bytes = try [UInt8](unsafeUninitializedCapacity: Self.pageSize) { buffer, count in
        guard let file, let start = buffer.baseAddress,
          pread(file, start, Self.pageSize, off_t(number * Self.pageSize)) == Self.pageSize
        else { throw Self.failure() }
        count = Self.pageSize
      }
      cache[slot] = (number, bytes)
    }
    return cache[slot].bytes
  }

  private static func failure() -> StayError {
    let folder = FileManager.default.temporaryDirectory.path
    return StayError(
      .unavailable,
      "Cannot keep a temporary file in \(folder), which may be full; TMPDIR names another folder")
  }
}
