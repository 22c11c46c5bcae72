import CSodium
import Foundation
import StaybnbBackend
import StaybnbCore

/// libsodium must be started before any other of its functions is called.
func startSodium() throws(StayError) {
  guard sodium_init() >= 0 else { throw StayError(.unavailable, "libsodium could not start") }
}

/// Hashes with libsodium. Passwords get Argon2id, with three passes over 32 MiB.
package struct SodiumHasher: PasswordHashing {
  private static let passes: UInt64 = 3
  private static let memory = 32 << 20
  /// Bounds the memory and the cores that a flood of log-ins can take.
  private static let turns = DispatchSemaphore(value: 2)

  package init() throws { try startSodium() }

  package func sha256(_ bytes: [UInt8]) -> [UInt8] {
    var hash = [UInt8](repeating: 0, count: crypto_hash_sha256_bytes())
    crypto_hash_sha256(&hash, bytes, UInt64(bytes.count))
    return hash
  }

  package func hash(password: String) throws -> String {
    var hash = [CChar](repeating: 0, count: crypto_pwhash_argon2id_strbytes())
    let status = try Self.inTurn(password) {
      crypto_pwhash_argon2id_str(&hash, $0, $1, Self.passes, Self.memory)
    }
    guard status == 0 else {
      throw StayError(.unavailable, "There is no memory to hash a password")
    }
    return String(decoding: hash.prefix { $0 != 0 }.map(UInt8.init), as: UTF8.self)
  }

  package func verify(password: String, against hash: String) throws -> Bool {
    try Self.inTurn(password) { crypto_pwhash_argon2id_str_verify(hash, $0, $1) } == 0
  }

  /// Keyboards type an accent in two ways, which must be one password.
  private static func inTurn(_ password: String, _ body: (String, UInt64) -> Int32) throws -> Int32
  {
    guard turns.wait(timeout: .now() + 10) == .success else {
      throw StayError(.unavailable, "The server is busy with other log-ins")
    }
    defer { turns.signal() }
    let password = password.precomposedStringWithCanonicalMapping
    return body(password, UInt64(password.utf8.count))
  }
}
