import Foundation
import StaybnbBackend
import StaybnbCore
import StaybnbTestSupport
import Testing

@testable import StaybnbServices

/// What needs no connection. The calls themselves are in the end-to-end tests.
struct StripeTests {
  private static let code = "38bd312d34d5c1d1ea8b4bb96cd1538c14d2d7321c2ac0a85cb1449c13dbab69"

  @Test(arguments: [
    ("t=1700000000,v1=\(code)", 0, true), ("t=1700000000,v1=00,v0=1,v1=\(code)", 300, true),
    ("t=1700000000,v1=\(code)", 301, false), ("t=1700000000,v1=\(code)", -301, false),
    ("t=1700000001,v1=\(code)", 0, false), ("t=1700000000,v0=\(code)", 0, false),
    ("t=1700000000,v1=\(code.dropLast())", 0, false), ("t=1700000000,v1=", 0, false),
    ("t=\(Int.min),v1=\(code)", 0, false), ("v1=\(code)", 0, false), ("", 0, false),
  ])
  func aSignatureMustBeRightAndRecent(header: String, age: Int, isTaken: Bool) throws {
    try startSodium()
    let body = Array(#"{"id":"evt_1","object":"event","note":"é"}"#.utf8)
    let now = Date(timeIntervalSince1970: 1_700_000_000 + Double(age))
    let error = thrown {
      try StripeSignature(header: header).check(body, secret: "whsec_example", at: now)
    }
    #expect((error == nil) == isTaken)
  }

  @Test(
    arguments: [
      ("USD", "963.04", 96_304), ("JPY", "12000", 12_000), ("ISK", "15000", 1_500_000),
      ("UGX", "90000", 9_000_000), ("MGA", "250000", 250_000), ("KWD", "45.12", 45_120),
    ] as [(String, String, Int64)])
  func amountsAreInStripesUnits(code: String, text: String, units: Int64) throws {
    let (currency, amount) = try (#require(Currency(code)), #require(Amount(text)))
    #expect(currency.stripeUnits(of: amount) == units)
    #expect(currency.amount(ofStripeUnits: units) == amount)
  }

  @Test(
    arguments: [
      (
        #""status":"complete","payment_status":"paid","payment_intent":"pi_1""#,
        .paid(intent: "pi_1")
      ),
      (#""status":"complete","payment_status":"unpaid","payment_intent":"pi_1""#, .processing),
      (#""status":"open","url":"https://c.example/1""#, .open(url: "https://c.example/1")),
      (#""status":"open","url":"javascript:1""#, .processing), (#""status":"new""#, .processing),
      (#""status":"expired","currency":"usd","amount_total":9223372036854775807"#, .expired),
    ] as [(String, Checkout.State)])
  func aSessionIsPaidOnlyWhereStripeSaysSo(fields: String, state: Checkout.State) throws {
    #expect(
      try StripeSession(json: Data(#"{"id":"cs_1",\#(fields)}"#.utf8)).checkout.state == state)
  }

  @Test(arguments: [
    ["STRIPE_KEY": "pk_live_secret"], ["STRIPE_KEY": "sk_secret\nX: y"],
    ["STRIPE_KEY": "sk_secret", "STRIPE_API": "http://stripe.example"],
    ["SMTP_URL": "mail.example:secret"], ["SMTP_URL": "https://me:secret@mail.example"],
    ["SMTP_URL": "smtp://me:secret@mail.example:99999"], ["SMTP_URL": "smtp://me:secret@"],
  ])
  func aMalformedSecretIsNamedAndNotQuoted(variables: [String: String]) throws {
    let environment = Dictionary(uniqueKeysWithValues: variables.map { ("STAYBNB_" + $0, $1) })
    let message = try #require(stayError { try Providers(environment: environment) }).message
    #expect(environment.keys.contains(where: message.contains))
    #expect(!environment.values.contains(where: message.contains))
  }
}
