import CZip
import Foundation
import StaybnbCore

/// A zip file, read through libzip.
final class ZipArchive {
  static let signature: [UInt8] = [0x50, 0x4B, 3, 4]
  static let damaged = ReadError("the workbook is damaged or cut off; save or copy it again")

  private let handle: OpaquePointer
  private let packedBytes: Int
  private var unpackedBytes = 0

  /// Nil where the bytes are no whole archive. A zip's index is at its end, and the stream may be a
  /// pipe, so it is copied to a temporary file.
  init?(_ stream: ByteStream) throws {
    let file = try Spool.temporaryFile()
    var size = 0
    do {
      while try !stream.peek(1).isEmpty {
        size += stream.unread.count
        try ReadLimits.check(unpacked: size, packed: size, limit: ReadLimits.workbookBytes)
        try Spool.write(stream.unread, to: file)
        stream.skip(stream.unread.count)
      }
    } catch {
      close(file)
      throw error
    }
    // Where it succeeds, libzip takes the descriptor over.
    guard let handle = zip_fdopen(file, 0, nil) else {
      close(file)
      return nil
    }
    (self.handle, packedBytes) = (handle, size)
  }

  deinit { zip_discard(handle) }

  /// Nil where the archive has no such member. Throws at once where its stated size is too large.
  func member(_ name: String) throws -> ZipMember? {
    var facts = zip_stat_t()
    guard zip_stat(handle, name, ZIP_FL_NOCASE, &facts) == 0 else { return nil }
    let size = Int(min(facts.size, 1 << 40))
    try count(unpacked: size)
    guard let file = zip_fopen_index(handle, facts.index, 0) else { throw Self.damaged }
    return ZipMember(file, size: size, in: self)
  }

  private func count(unpacked bytes: Int) throws {
    unpackedBytes += bytes
    try check(unpacked: unpackedBytes)
  }

  /// Throws where this is more than the archive may unpack to.
  func check(unpacked bytes: Int) throws {
    try ReadLimits.check(unpacked: bytes, packed: packedBytes, limit: ReadLimits.workbookBytes)
  }
}

/// One file in an archive. It never gives more bytes than it stated.
final class ZipMember: ByteSource {
  private static let chunkSize = 32 * 1024

  let size: Int
  private let file: OpaquePointer
  private let archive: ZipArchive
  private var given = 0

  fileprivate init(_ file: OpaquePointer, size: Int, in archive: ZipArchive) {
    (self.file, self.size, self.archive) = (file, size, archive)
  }

  deinit { zip_fclose(file) }

  func nextChunk() throws -> [UInt8] {
    try [UInt8](unsafeUninitializedCapacity: Self.chunkSize) { buffer, count in
      guard let start = buffer.baseAddress else { return }
      let read = Int(zip_fread(file, start, UInt64(Self.chunkSize)))
      guard read >= 0, given + read <= size else { throw ZipArchive.damaged }
      given += read
      count = read
    }
  }
}
