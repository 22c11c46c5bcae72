import CMicrohttpd

/// Sends a large body from the response's own memory, so that its readers share one copy.
final class SharedBody {
  /// A smaller body is copied, which lets the library send it in one call with its headers.
  static let leastBytes = 128 << 10

  private let response: Response

  private init(_ response: Response) {
    self.response = response
  }

  /// The library's response, which keeps ours alive.
  static func reply(for response: Response) -> OpaquePointer? {
    let body = Unmanaged.passRetained(SharedBody(response))
    let reply = MHD_create_response_from_callback(
      UInt64(response.body.count), 32 << 10, read, body.toOpaque(), release)
    if reply == nil { body.release() }
    return reply
  }

  private static let read: MHD_ContentReaderCallback = { context, offset, buffer, room in
    guard let context else { return -2 }
    let body = Unmanaged<SharedBody>.fromOpaque(context).takeUnretainedValue().response.body
    let piece = body.dropFirst(Int(clamping: offset)).prefix(room)
    piece.withUnsafeBytes {
      UnsafeMutableRawBufferPointer(start: buffer, count: room).copyMemory(from: $0)
    }
    return piece.count
  }

  private static let release: MHD_ContentReaderFreeCallback = { context in
    if let context { Unmanaged<SharedBody>.fromOpaque(context).release() }
  }
}
