import Foundation
import Testing

@testable import StaybnbServices

/// Only bytes are judged here. Nothing is connected to.
struct PublicAddressTests {
  private func isPublic(_ text: String) -> Bool {
    var bytes = [UInt8](repeating: 0, count: text.contains(":") ? 16 : 4)
    #expect(inet_pton(text.contains(":") ? AF_INET6 : AF_INET, text, &bytes) == 1)
    return PublicAddress.isPublic(bytes)
  }

  @Test(arguments: [
    "0.0.0.0", "127.9.0.1", "10.0.0.1", "172.16.0.1", "172.31.255.255", "192.168.1.1",
    "169.254.1.1", "100.64.0.1",
    "224.0.0.1", "255.255.255.255", "::", "::1", "fe80::1", "fd00::1", "ff02::1",
    "::ffff:127.0.0.1",
    "64:ff9b::10.0.0.1", "2002:c0a8:101::1", "2001::1",
  ])
  func thisMachineAndPrivateNetworksAreNot(address: String) { #expect(!isPublic(address)) }

  @Test(arguments: [
    "203.0.113.7", "172.32.0.1", "100.128.0.1", "2001:db8::1", "::ffff:203.0.113.7",
    "64:ff9b::203.0.113.7",
  ])
  func othersAre(address: String) { #expect(isPublic(address)) }
}
