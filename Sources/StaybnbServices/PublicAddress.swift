/// Tells the internet's addresses from those of this machine and of private networks.
enum PublicAddress {
  /// The IPv4 ranges that are not routed on the internet, as their first bytes and length in bits.
  private static let reserved: [(start: [UInt8], bits: Int)] = [
    ([0], 8), ([10], 8), ([100, 64], 10), ([127], 8), ([169, 254], 16), ([172, 16], 12),
    ([192, 0, 0], 24), ([192, 168], 16), ([198, 18], 15), ([224], 3),
  ]
  /// The starts of IPv6 addresses that carry an IPv4 one: mapped, NAT64 and 6to4.
  private static let carriers: [[UInt8]] = [
    [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 255, 255], [0, 0x64, 0xFF, 0x9B, 0, 0, 0, 0, 0, 0, 0, 0],
    [0x20, 2],
  ]

  /// `bytes` are the 4 of an IPv4 address or the 16 of an IPv6 one.
  static func isPublic(_ bytes: [UInt8]) -> Bool {
    func isIn(_ start: [UInt8], _ bits: Int) -> Bool {
      (0..<bits).allSatisfy { (bytes[$0 / 8] ^ start[$0 / 8]) & (0x80 >> ($0 % 8)) == 0 }
    }
    guard bytes.count == 16 else { return bytes.count == 4 && !reserved.contains(where: isIn) }
    if let carrier = carriers.first(where: bytes.starts) {
      return isPublic(Array(bytes.dropFirst(carrier.count).prefix(4)))
    }
    // All of the IPv6 internet is in 2000::/3. Teredo, 2001::/32, is a tunnel to anywhere.
    return isIn([0x20], 3) && !isIn([0x20, 1, 0, 0], 32)
  }
}
