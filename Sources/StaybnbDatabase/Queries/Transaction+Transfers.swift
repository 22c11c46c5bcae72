import Foundation
import StaybnbCore

/// The `transfers` table: payments and refunds. Those that Stripe has yet to settle are its queue.
extension Transaction {
  /// The transfer that has waited longest to be checked with Stripe.
  package func transferToCheck(at time: Date) throws -> SecretToken? {
    try all("SELECT token FROM transfers WHERE check_at <= \(time) ORDER BY check_at LIMIT 1") {
      try $0["token"] as SecretToken
    }.first
  }

  /// By reference, each booking's oldest first.
  func transfers(of references: [String]) throws -> [String: [Transfer]] {
    var transfers: [String: [Transfer]] = [:]
    for batch in references.batches {
      try forEach("SELECT * FROM transfers WHERE booking IN \(list: batch) ORDER BY number") {
        row in
        transfers[try row["booking"], default: []].append(
          try Transfer(
            key: row["token"], kind: row["kind"], method: row["method"], amount: row["amount"],
            state: row["state"], createdAt: row["created_at"], stripeID: row["stripe_id"],
            paymentIntent: row["payment_intent"], checkAt: row["check_at"], problem: row["problem"])
        )
      }
    }
    return transfers
  }

  func save(_ transfers: [Transfer], of reference: String) throws {
    try insert(
      transfers, into: "transfers",
      [
        Column("token") { $0.key }, Column("booking") { _ in reference },
        Column("kind") { $0.kind }, Column("method") { $0.method }, Column("amount") { $0.amount },
        Column("state") { $0.state }, Column("created_at") { $0.createdAt },
        Column("stripe_id") { $0.stripeID }, Column("payment_intent") { $0.paymentIntent },
        Column("check_at") { $0.checkAt }, Column("problem") { $0.problem },
      ],
      ending: .onConflict(
        "token", replace: ["state", "stripe_id", "payment_intent", "check_at", "problem"]))
  }
}

extension Transfer.Kind: StoredAsText {}
extension Transfer.State: StoredAsText {}
extension PaymentPlan.Method: StoredAsText {}
