import CMicrohttpd
import Foundation

/// A libmicrohttpd connection. It is valid during a callback, and for as long as it is suspended.
struct Connection {
  let handle: OpaquePointer

  var socket: Int32 { mhd_socket(handle) }

  func header(_ name: String) -> String? {
    mhd_header(handle, name).map { String(cString: $0) }
  }

  /// Copies everything but the body out of the library's memory.
  func request(method: UnsafePointer<CChar>, path: UnsafePointer<CChar>) -> Request {
    let schemes: [String] = ["http://", "https://"]
    let scheme = schemes.first { strncasecmp(path, $0, $0.utf8.count) == 0 }
    let start = path + (scheme?.utf8.count ?? 0)
    let host = UnsafeRawBufferPointer(start: start, count: scheme == nil ? 0 : strcspn(start, "/"))
    let rest = UnsafeRawBufferPointer(start: start + host.count, count: strlen(start + host.count))
    var request = Request(
      method: String(cString: method),
      path: scheme != nil && rest.isEmpty ? "/" : String(percentDecoding: rest),
      peerAddress: mhd_peer(handle).map(numericHost) ?? "")
    if !host.isEmpty { request.authority = String(decoding: host, as: UTF8.self) }
    withUnsafeMutablePointer(to: &request) { request in
      mhd_each_header(handle, Self.copyHeader, request)
      mhd_each_query_item(handle, Self.copyQueryItem, request)
    }
    return request
  }

  /// Queues the response, and returns whether the library took it.
  func send(_ response: Response) -> Bool {
    let made =
      if let file = response.file {
        mhd_response_from_file(file.fileDescriptor)
      } else if response.body.count >= SharedBody.leastBytes {
        SharedBody.reply(for: response)
      } else {
        mhd_response_copying(response.body, response.body.count)
      }
    guard let reply = made else { return false }
    defer { MHD_destroy_response(reply) }
    for (name, value) in response.headers { MHD_add_response_header(reply, name, value) }
    return MHD_queue_response(handle, UInt32(response.status.code), reply) == mhd_result(true)
  }

  func suspend() { MHD_suspend_connection(handle) }

  func resume() { MHD_resume_connection(handle) }

  private static let copyHeader: MHD_KeyValueIteratorN = {
    request, _, name, nameSize, value, size in
    request?.assumingMemoryBound(to: Request.self).pointee.fields.append(
      name: UnsafeRawBufferPointer(start: name, count: nameSize),
      value: UnsafeRawBufferPointer(start: value, count: size))
    return mhd_result(true)
  }

  private static let copyQueryItem: MHD_KeyValueIteratorN = {
    request, _, name, nameSize, value, size in
    guard nameSize > 0 else { return mhd_result(true) }
    request?.assumingMemoryBound(to: Request.self).pointee.query.append(
      QueryItem(
        name: String(percentDecoding: UnsafeRawBufferPointer(start: name, count: nameSize)),
        value: String(percentDecoding: UnsafeRawBufferPointer(start: value, count: size))))
    return mhd_result(true)
  }
}

/// The address as text. An IPv4 peer of an IPv6 socket gets its plain IPv4 form.
private func numericHost(_ address: UnsafePointer<sockaddr>) -> String {
  let raw = UnsafeRawPointer(address)
  guard Int32(address.pointee.sa_family) == AF_INET6 else {
    return withUnsafeBytes(of: raw.loadUnaligned(as: sockaddr_in.self).sin_addr) {
      "\($0[0]).\($0[1]).\($0[2]).\($0[3])"
    }
  }
  var host = raw.loadUnaligned(as: sockaddr_in6.self).sin6_addr
  let text = withUnsafeTemporaryAllocation(of: CChar.self, capacity: Int(INET6_ADDRSTRLEN)) {
    inet_ntop(AF_INET6, &host, $0.baseAddress, socklen_t($0.count)).map { String(cString: $0) }
      ?? ""
  }
  return text.hasPrefix("::ffff:") && text.contains(".") ? String(text.dropFirst(7)) : text
}
