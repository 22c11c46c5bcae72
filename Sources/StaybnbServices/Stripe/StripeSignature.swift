import CSodium
import Foundation
import StaybnbCore

/// A `Stripe-Signature` header: `t=SECONDS,v1=HEX`, with a `v1` for each of the endpoint's secrets.
struct StripeSignature {
  private static let toleranceSeconds = 300.0

  let header: String

  /// Throws unless one of its signatures is that of `body` under `secret`, and is recent.
  func check(_ body: [UInt8], secret: String, at time: Date) throws(StayError) {
    guard let stamp = values(of: "t").first, let seconds = Int(stamp) else {
      throw .invalid("Stripe-Signature", mustBe: "like t=SECONDS,v1=HEX")
    }
    let expected = Self.hmac(of: Array("\(stamp).".utf8) + body, key: Array(secret.utf8))
      .flatMap(\.hexDigits.utf8)
    let matches = values(of: "v1").contains {
      $0.utf8.count == expected.count
        && sodium_memcmp(Array($0.utf8), expected, expected.count) == 0
    }
    guard matches, abs(time.timeIntervalSince1970 - Double(seconds)) <= Self.toleranceSeconds else {
      throw .invalid("Stripe-Signature", mustBe: "Stripe's, and at most five minutes old")
    }
  }

  private func values(of name: String) -> [Substring] {
    header.split { $0 == "," || $0 == " " }.filter { $0.hasPrefix(name + "=") }
      .map { $0.dropFirst(name.count + 1) }
  }

  /// libsodium's one-call form takes only keys of 32 bytes.
  private static func hmac(of message: [UInt8], key: [UInt8]) -> [UInt8] {
    var state = crypto_auth_hmacsha256_state()
    var code = [UInt8](repeating: 0, count: crypto_auth_hmacsha256_bytes())
    crypto_auth_hmacsha256_init(&state, key, key.count)
    crypto_auth_hmacsha256_update(&state, message, UInt64(message.count))
    crypto_auth_hmacsha256_final(&state, &code)
    return code
  }
}
