import Foundation
import StaybnbBackend
import StaybnbCore
import StaybnbTestSupport
import Testing

/// Holds the backend to its promises through a ``RandomSeason``, by Stripe's books and not its own.
struct SeasonModelTests {
  /// `SEASONS=2000` runs more.
  private static let seeds = ProcessInfo.processInfo.environment["SEASONS"].flatMap(Int.init) ?? 12

  @Test func noNightIsSoldTwiceNobodyIsChargedTwiceAndNothingIsLost() throws {
    var tally: [String: Int] = [:]
    for seed in 0..<Self.seeds {
      let season = try RandomSeason(seed: seed)
      var queued = Set<SecretToken>()
      for step in 0..<200 {
        try season.step()
        queued.formUnion(try season.site.host.outbox().map(\.key))
        try checkAtAnyMoment(season, "seed \(seed), step \(step)")
      }
      try season.settle()
      try checkAtAnyMoment(season, "seed \(seed), settled")
      try checkOnceSettled(season, "seed \(seed)")
      #expect(queued.isSubset(of: season.site.mailer.received.map(\.queued.key)), "seed \(seed)")
      tally.merge(season.tally, uniquingKeysWith: +)
      for record in season.records { tally[record.booking.stage.rawValue, default: 0] += 1 }
      tally["refund", default: 0] += season.site.stripe.refunds.count
    }
    // The seasons reached what they are meant to try.
    let wanted = [
      "kill", "failure of Stripe", "failure of mail", "payment", "payment for lost nights",
      "refund", "move", "confirmed", "declined", "expired", "cancelled",
    ]
    #expect(wanted.filter { tally[$0, default: 0] == 0 } == [], "\(tally)")
  }

  private func checkAtAnyMoment(_ season: RandomSeason, _ place: Comment) throws {
    let (bookings, stripe) = (season.records.map(\.booking), season.site.stripe)
    let nights = bookings.filter { $0.status == .confirmed }.flatMap { booking in
      (0..<booking.dates.nights).map { [booking.listing: booking.dates.checkIn.adding(days: $0)] }
    }
    try #require(Set(nights).count == nights.count, place)
    // Each request has an address of its own.
    try #require(Set(bookings.map(\.email)).count == bookings.count, place)
    try #require(Set(season.acknowledged.map(\.token)).isSubset(of: bookings.map(\.token)), place)
    for reference in bookings.map(\.reference) {
      try #require(stripe.payable(for: reference).filter(season.pages.contains).count <= 1, place)
    }
  }

  private func checkOnceSettled(_ season: RandomSeason, _ place: Comment) throws {
    let (site, stripe) = (season.site, season.site.stripe)
    #expect(try site.host.outbox().isEmpty, place)
    for record in season.records {
      let (booking, reference) = (record.booking, record.booking.reference)
      let history = try site.host.booking(reference: reference).history.map(\.text)
      let place: Comment = "\(place): \(history)"
      let (charged, refunded) = (stripe.charged(for: reference), stripe.refunded(for: reference))
      func byCard(_ kind: Transfer.Kind) -> Amount {
        record.transfers.filter { ($0.kind, $0.method, $0.state) == (kind, .card, .done) }
          .map(\.amount).sum
      }
      #expect([byCard(.payment), byCard(.refund)] == [charged, refunded], place)
      #expect(!booking.stage.isWaiting && !record.transfers.contains(where: \.isUnderWay), place)
      let intents = stripe.payments(for: reference).map(\.intent)
      let made = stripe.refunds.filter { $0.key != nil && intents.contains($0.intent ?? "") }
      #expect(made.count <= history.filter { $0.hasPrefix("Asked Stripe") }.count, place)
      // A booking that was made cheaper and then dearer again is rightly charged again.
      if booking.moves < 2 { #expect(charged <= season.highestPrices[reference] ?? 0, place) }

      let topics = try site.topics(to: booking.email)
      #expect(topics.contains("Booking confirmed") || booking.stage != .confirmed, place)
      #expect(booking.stage != .confirmed || record.paid > 0, place)
      // What a bank would not take back, or did not come by card, is for the host to pay.
      let hasFailure = record.transfers.contains { $0.kind == .refund && $0.state == .void }
      let kept = charged.less(refunded)
      if hasFailure {
        #expect(try site.topics(to: LiveSite.hostAddress).contains("Payment problem"), place)
      } else if booking.stage == .expired || booking.stage == .declined {
        #expect(kept == 0, place)
      } else {
        let paidDirectly = record.paid.less(charged)
        #expect(kept <= booking.quote.total && (kept == 0 || record.excess <= paidDirectly), place)
        #expect(refunded + record.excess >= season.promised[reference] ?? 0, place)
      }
    }
  }
}
