import Foundation

/// The bytes of a file or a pipe, read once from start to end.
final class FileSource: ByteSource {
  static let chunkSize = 256 * 1024

  private let file: UnsafeMutablePointer<FILE>

  init(path: String) throws {
    guard let file = fopen(path, "rb") else { throw Self.systemError() }
    self.file = file
  }

  deinit { fclose(file) }

  func nextChunk() throws -> [UInt8] {
    try [UInt8](unsafeUninitializedCapacity: Self.chunkSize) { buffer, count in
      guard let start = buffer.baseAddress else { return }
      count = fread(start, 1, Self.chunkSize, file)
      if ferror(file) != 0 { throw Self.systemError() }
    }
  }

  private static func systemError() -> ReadError {
    ReadError(String(cString: strerror(errno)).lowercased())
  }
}
