import Foundation
import StaybnbCore
import StaybnbDatabase

/// Does what the passing of time asks of bookings: expiry, reminders and erasure. It also answers
/// guests who have asked for their links.
///
/// Each duty is found and done in one write, so any number of servers may run it.
package struct BookingTimers: Sendable {
  /// How many bookings one write takes, so that it keeps no guest waiting.
  private static let batch = 50
  /// An address gets its links at most this often.
  private static let linkSeconds: TimeInterval = 600

  private let database: Database
  private let clock: WallClock

  package init(host: HostService) {
    (database, clock) = (host.database, host.clock)
  }

  /// Does some of what is due, and returns whether there was any.
  @discardableResult
  package func runNext() throws -> Bool {
    let forgotten = clock.now - Self.linkSeconds
    let (due, hasLinkRequests) = try database.read { transaction in
      try (
        duties(in: transaction).filter { try !transaction.records(owed: $0, limit: 1).isEmpty },
        transaction.hasLinkRequests(newOrBefore: forgotten)
      )
    }
    for duty in due {
      try database.write { transaction in
        for record in try transaction.records(owed: duty, limit: Self.batch) {
          try transaction.change(record, by: .site, at: clock) { try Self.perform(duty, in: $0) }
        }
      }
      if case .erasure = duty { try database.discardOldVersions() }
    }
    if hasLinkRequests { try database.write { try sendLinks(in: $0, forgetting: forgotten) } }
    return !due.isEmpty || hasLinkRequests
  }

  private func duties(in transaction: Transaction) throws -> [BookingDuty] {
    let (now, settings) = (clock.now, try transaction.settings())
    let (today, rules) = (settings.today(at: now), settings.bookings)
    let reminders: [BookingDuty] = [
      .arrival(today...today.adding(days: rules.arrivalMailDays)),
      .balance(today...today.adding(days: BookingWorkflow.balanceNoticeDays)), .overdue(on: today),
    ]
    let erasure = rules.eraseAfter.map { [BookingDuty.erasure(leftBy: today.adding(days: -$0))] }
    return [.expiry(at: now)] + (rules.mailFrom == nil ? [] : reminders) + (erasure ?? [])
  }

  private static func perform(_ duty: BookingDuty, in workflow: BookingWorkflow) throws {
    switch duty {
    case .expiry: workflow.expire()
    case .arrival: workflow.send(.arrival)
    case .balance: workflow.send(.balance)
    case .overdue: workflow.send(.overdue)
    case .erasure: try workflow.erase()
    }
  }

  private func sendLinks(in transaction: Transaction, forgetting time: Date) throws {
    let site = try transaction.settings().name
    for email in try transaction.takeLinkRequests(forgettingThoseBefore: time) {
      let bookings = try transaction.records(email: email).map(\.booking)
        .sorted { $0.dates.checkIn > $1.dates.checkIn }.prefix(50)
      guard let recipient = bookings.first?.email else { continue }
      try transaction.add([
        QueuedMail(
          booking: nil, recipient: recipient, replyTo: nil,
          letter: .links(to: Array(bookings), site: site), createdAt: clock.now)
      ])
    }
  }
}
