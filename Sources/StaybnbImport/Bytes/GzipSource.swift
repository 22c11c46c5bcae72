import CZlib

/// Unpacks gzip, also where several packed members follow one another.
final class GzipSource: ByteSource {
  static let signature: [UInt8] = [0x1F, 0x8B]

  private let packed: ByteStream
  /// zlib keeps this address, so the state must not move.
  private let state = UnsafeMutablePointer<z_stream>.allocate(capacity: 1)
  private var isBetweenMembers = false
  private var packedBytes = 0
  private var unpackedBytes = 0

  init(_ packed: ByteStream) throws {
    self.packed = packed
    state.initialize(to: z_stream())
    let gzipOnly = MAX_WBITS + 16
    guard inflateInit2_(state, gzipOnly, ZLIB_VERSION, Int32(MemoryLayout<z_stream>.size)) == Z_OK
    else { throw ReadError("zlib could not start") }
  }

  deinit {
    inflateEnd(state)
    state.deallocate()
  }

  func nextChunk() throws -> [UInt8] {
    let chunk = try [UInt8](unsafeUninitializedCapacity: FileSource.chunkSize) { output, count in
      while count == 0, try hasMoreToUnpack() { count = try unpack(into: output) }
    }
    unpackedBytes += chunk.count
    try ReadLimits.check(
      unpacked: unpackedBytes, packed: packedBytes, limit: ReadLimits.unpackedBytes)
    return chunk
  }

  private func hasMoreToUnpack() throws -> Bool {
    guard isBetweenMembers else { return true }
    // Some tools pad a file with zeros after its last member.
    while let byte = try packed.peek(1).first {
      guard byte == 0 else { return true }
      packed.skip(1)
    }
    return false
  }

  private func unpack(into output: UnsafeMutableBufferPointer<UInt8>) throws -> Int {
    _ = try packed.peek(1)
    let (status, used) = packed.unread.withUnsafeBufferPointer { input in
      state.pointee.next_in = UnsafeMutablePointer(mutating: input.baseAddress)
      state.pointee.avail_in = uInt(input.count)
      state.pointee.next_out = output.baseAddress
      state.pointee.avail_out = uInt(output.count)
      return (inflate(state, Z_NO_FLUSH), input.count - Int(state.pointee.avail_in))
    }
    packed.skip(used)
    packedBytes += used
    let count = output.count - Int(state.pointee.avail_out)
    isBetweenMembers = status == Z_STREAM_END
    switch status {
    case Z_OK: break
    case Z_STREAM_END: inflateReset(state)
    case Z_BUF_ERROR: throw ReadError("the gzip data is cut off; copy or download the file again")
    default: throw ReadError("the gzip data is damaged; copy or download the file again")
    }
    return count
  }
}
