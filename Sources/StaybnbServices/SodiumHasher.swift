import CSodium
import StaybnbBackend
import StaybnbCore

/// Hashes with libsodium.
package struct SodiumHasher: Hashing {
  package init() throws {
    guard sodium_init() >= 0 else { throw StayError(.unavailable, "libsodium could not start") }
  }

  package func sha256(_ bytes: [UInt8]) -> [UInt8] {
    var hash = [UInt8](repeating: 0, count: crypto_hash_sha256_bytes())
    crypto_hash_sha256(&hash, bytes, UInt64(bytes.count))
    return hash
  }
}
