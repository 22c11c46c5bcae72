import Foundation

/// A bound, listening socket. libmicrohttpd could make one, but would not say why it failed.
struct Listener {
  let descriptor: Int32
  let port: Int

  init(host: String, port: Int) throws(ListenError) {
    guard (0...65535).contains(port) else { throw .badPort(port) }
    var hints = addrinfo()
    hints.ai_flags = AI_NUMERICHOST | AI_NUMERICSERV
    hints.ai_protocol = Int32(IPPROTO_TCP)
    var found: UnsafeMutablePointer<addrinfo>?
    let numeric = host == "localhost" ? "127.0.0.1" : host.trimmingCharacters(in: ["[", "]"])
    guard !numeric.isEmpty, getaddrinfo(numeric, String(port), &hints, &found) == 0,
      let address = found?.pointee
    else { throw .badHost(host) }
    defer { freeaddrinfo(found) }

    let descriptor = socket(address.ai_family, address.ai_socktype, address.ai_protocol)
    guard descriptor >= 0 else { throw ListenError(code: errno, host: host, port: port) }
    var enabled: Int32 = 1
    var length = address.ai_addrlen
    guard
      setsockopt(descriptor, SOL_SOCKET, SO_REUSEADDR, &enabled, socklen_t(enabled.bitWidth / 8))
        == 0,
      fcntl(descriptor, F_SETFD, FD_CLOEXEC) == 0,
      bind(descriptor, address.ai_addr, length) == 0,
      listen(descriptor, SOMAXCONN) == 0,
      getsockname(descriptor, address.ai_addr, &length) == 0
    else {
      let error = ListenError(code: errno, host: host, port: port)
      close(descriptor)
      throw error
    }
    self.descriptor = descriptor
    // IPv4 and IPv6 addresses keep the port at the same offset.
    let bound = UnsafeRawPointer(address.ai_addr).loadUnaligned(as: sockaddr_in.self)
    self.port = Int(UInt16(bigEndian: bound.sin_port))
  }
}
