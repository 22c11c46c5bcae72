import CSodium
import StaybnbBackend
import StaybnbCore

/// libsodium must be started before any other of its functions is called.
func startSodium() throws(StayError) {
  guard sodium_init() >= 0 else { throw StayError(.unavailable, "libsodium could not start") }
}

/// Hashes with libsodium.
package struct SodiumHasher: Hashing {
  package init() throws { try startSodium() }

  package func sha256(_ bytes: [UInt8]) -> [UInt8] {
    var hash = [UInt8](repeating: 0, count: crypto_hash_sha256_bytes())
    crypto_hash_sha256(&hash, bytes, UInt64(bytes.count))
    return hash
  }
}
