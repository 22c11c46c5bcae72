import CZlib
import HTTPServer

/// The bytes as a gzip file, or nil where that saves less than a tenth.
func gzipped(_ bytes: [UInt8]) -> [UInt8]? {
  var stream = z_stream()
  // Adding 16 to the window's bits asks for gzip's header.
  let started = deflateInit2_(
    &stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, MAX_WBITS + 16, 8, Z_DEFAULT_STRATEGY, ZLIB_VERSION,
    Int32(MemoryLayout<z_stream>.size))
  guard started == Z_OK else { return nil }
  defer { deflateEnd(&stream) }
  var (input, output) = (bytes, [UInt8](repeating: 0, count: bytes.count * 9 / 10))
  let status = input.withUnsafeMutableBufferPointer { input in
    output.withUnsafeMutableBufferPointer { output in
      (stream.next_in, stream.avail_in) = (input.baseAddress, UInt32(clamping: input.count))
      (stream.next_out, stream.avail_out) = (output.baseAddress, UInt32(clamping: output.count))
      return deflate(&stream, Z_FINISH)
    }
  }
  return status == Z_STREAM_END ? Array(output.prefix(Int(stream.total_out))) : nil
}

extension Request {
  var acceptsGzip: Bool {
    (header("Accept-Encoding") ?? "").lowercased().split(separator: ",").contains { choice in
      let parts = choice.split { "; =".contains($0) }
      return parts.first == "gzip" && parts.last.flatMap { Double($0) } != 0
    }
  }
}
