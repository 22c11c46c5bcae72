import Foundation
import StaybnbCore
import StaybnbDatabase
import Testing

/// What format 2 adds to ``FixtureCatalog``'s bookings: stages, terms, money, history and mail.
struct FixtureSeason {
  static let (reference, barred) = ("FXTURE35", "barred@example.com")
  static let settings: [BookingSettings.Field: String] = [
    .siteUrl: "https://cabins.example", .mailFrom: "site@example.com", .notify: "host@example.com",
    .bookingMode: "request", .confirmEmail: "on", .answerHours: "24", .prepayPercent: "30",
    .balanceDays: "21", .paymentInstructions: "Account 1234\nName the reference.",
    .paymentDays: "5", .cancellation: "30:100,7:50", .terms: "No fires.", .arrivalMailDays: "2",
    .eraseAfter: "365",
  ]
  private static let time = Date(timeIntervalSince1970: 1_798_799_400)

  let history = [
    BookingEvent(time: time, actor: .guest, text: "Requested"),
    BookingEvent(time: time + 60, actor: .host, text: "Moved", words: "The roof leaks."),
  ]
  let mail: QueuedMail

  init() throws {
    var letter = Letter(subject: "Request sent", heading: "Sent", paragraphs: ["One.", "Two."])
    letter.add(facts: [("Stay", "Title 5")])
    letter.add(sections: [("Terms", "No fires.")])
    (letter.links, letter.calendar) = ([Letter.Link("Open", path: "/trips")], "BEGIN:VCALENDAR")
    var mail = try QueuedMail(
      key: Self.token("b1"), booking: Self.reference, recipient: "host@example.com",
      replyTo: "guest5@example.com", letter: letter, createdAt: Self.time)
    (mail.dueAt, mail.attempts, mail.problem) = (Self.time + 10, 1, "It answered 451")
    self.mail = mail
  }

  /// Makes the first booking one that waits, and the second one that is part paid and erased.
  func records(from bookings: [Booking]) throws -> [BookingRecord] {
    var records = bookings.map { BookingRecord($0, requestKey: $0.reference.lowercased()) }
    let terms = BookingTerms(
      confirmsEmail: true, needsApproval: true,
      payment: PaymentPlan(method: .card, prepayPercent: 30, balanceDays: 21),
      cancellation: CancellationPolicy("30:100,7:50"), text: "No fires.")
    records[0].booking.enter(.requested)
    (records[0].booking.terms, records[0].booking.expiresAt) = (terms, Self.time + 86_400)
    (records[0].booking.phone, records[0].booking.message) = ("+47 1234 5678", "Two\nlines")
    (records[0].note, records[0].emailCode) = try ("Likes the oars", Self.token("c1"))
    (records[0].booking.moves, records[0].dueFrom) = (1, bookings[0].bookedOn.adding(days: 9))
    (records[1].booking.terms, records[1].isErased) = (terms, true)
    (records[1].waived, records[1].sentReminders) = (20, [.arrival, .balance])
    records[1].transfers = try [
      Transfer(
        key: Self.token("d1"), kind: .payment, method: .card, amount: 900, state: .done,
        createdAt: Self.time, stripeID: "cs_1", paymentIntent: "pi_1"),
      Transfer(
        key: Self.token("d2"), kind: .refund, method: .card, amount: 20, state: .planned,
        createdAt: Self.time + 5, paymentIntent: "pi_1", checkAt: Self.time + 15,
        problem: "No answer"),
    ]
    return records
  }

  func write(to transaction: Transaction) throws {
    try transaction.add(history, to: Self.reference)
    try transaction.add([mail])
    _ = try transaction.setBarred(true, Self.barred)
    try transaction.setBookingMode(.instant, of: FixtureCatalog.bare)
    try transaction.addLinkRequest(from: "guest5@example.com", at: Self.time)
  }

  private static func token(_ pair: String) throws -> SecretToken {
    try #require(SecretToken(String(repeating: pair, count: 16)))
  }
}
