import Foundation
import HTTPServer

/// An IPv4 or IPv6 address, the same however it is spelt.
package struct NetworkAddress: Hashable, Sendable {
  /// Four bytes, or sixteen.
  private var bytes: [UInt8]

  /// Reads a numeric address, or returns nil.
  package init?(_ text: String) {
    let isVersion6 = text.contains(":")
    bytes = [UInt8](repeating: 0, count: isVersion6 ? 16 : 4)
    guard inet_pton(isVersion6 ? AF_INET6 : AF_INET, text, &bytes) == 1 else { return nil }
    if bytes.starts(with: repeatElement(0, count: 10) + [255, 255]) { bytes.removeFirst(12) }
  }

  /// What one customer of a network holds: an IPv4 address, or the first half of an IPv6 one.
  var subscriber: NetworkAddress {
    var network = self
    if bytes.count == 16 { network.bytes.replaceSubrange(8..., with: repeatElement(0, count: 8)) }
    return network
  }

  /// The same text for the same address.
  var key: String { bytes.map(String.init).joined(separator: ".") }
}

extension Request {
  /// Who sent the request: the peer or, where that is a trusted proxy, whom it forwards for.
  ///
  /// Each proxy appends to `X-Forwarded-For`, so what stands before their entries is the sender's
  /// own claim, and is not believed.
  func sender(trusting proxies: Set<NetworkAddress>) -> NetworkAddress? {
    var sender = NetworkAddress(peerAddress)
    var hops = header("X-Forwarded-For")?.split(separator: ",") ?? []
    while sender.map(proxies.contains) == true,
      let hop = hops.popLast().flatMap({ NetworkAddress($0.trimmingCharacters(in: .whitespaces)) })
    {
      sender = hop
    }
    return sender
  }

  /// Who the sender is to a rate limit.
  func subscriber(trusting proxies: Set<NetworkAddress>) -> String {
    sender(trusting: proxies)?.subscriber.key ?? ""
  }
}
