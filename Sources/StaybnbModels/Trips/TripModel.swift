import ClusteredMap
import Foundation
import Observation
import StaybnbCore

/// One booking's confirmation.
@MainActor
@Observable
package final class TripModel {
  /// Whether the guest is being asked to confirm a cancellation.
  @ObservationIgnored @Observed package var isAskingToCancel = false
  @ObservationIgnored @Observed package private(set) var isCancelling = false
  /// Why the booking was not cancelled or fetched, or has no calendar file.
  @ObservationIgnored @Observed package private(set) var problem: String?
  private var writtenFile: URL?

  let request = LatestRequest()
  private let opened: Booking
  private let desk: BookingDesk

  init(booking: Booking, desk: BookingDesk) {
    opened = booking
    self.desk = desk
  }

  /// As it was last heard of, on any screen.
  package var booking: Booking { desk.bookings[opened.token]?.value ?? opened }

  /// How long ago that was.
  package var age: String? { desk.bookings[opened.token].flatMap { desk.cache.age(of: [$0.date]) } }

  package var heading: String { GuestText.heading(for: booking, today: desk.today) }

  /// What happens next, and any instructions for paying the host.
  package var prompts: [String] {
    [GuestText.prompt(for: booking), booking.payment?.instructions].compactMap { $0 }
  }

  /// The way to Stripe, while a payment is due.
  package var payLink: (title: String, url: URL)? {
    booking.paymentURL.map { (GuestText.payTitle(for: booking), $0) }
  }

  /// What has been paid and refunded, and what is left.
  package var account: [DetailModel.Fact] {
    GuestText.account(of: booking).map(DetailModel.Fact.init)
  }

  /// The cancellation policy, the guest's message and the host's terms.
  package var conditions: [DetailModel.Fact] {
    (GuestText.notes(on: booking, today: desk.today) + GuestText.hostTerms(booking.terms))
      .map(DetailModel.Fact.init)
  }

  /// The site shows the reference and the contact elsewhere on its page.
  package var facts: [DetailModel.Fact] {
    let contact = desk.overview.contact.map { [(title: "Host’s contact", text: $0)] } ?? []
    let facts =
      [(title: "Reference", text: booking.reference)] + GuestText.facts(of: booking)
      + GuestText.arrivalFacts(of: booking) + contact
    return facts.map { DetailModel.Fact(title: $0.title, text: $0.text) }
  }

  /// The ways to call or write to the host.
  package var contactLinks: [ContactPart] {
    ContactPart.parts(of: desk.overview.contact ?? "").filter { $0.link != nil }
  }

  /// What was agreed.
  package var price: PriceBreakdown {
    PriceBreakdown(quote: booking.quote, checkIn: booking.dates.checkIn)
  }

  package var paymentNote: String? {
    booking.status == .confirmed
      ? GuestText.bookingNote(for: desk.overview, terms: booking.terms) : nil
  }

  /// The booking's page on the site; nil where there is no server.
  package var link: URL? {
    desk.server.flatMap { URL(string: PagePath.trip(booking.token), relativeTo: $0)?.absoluteURL }
  }

  /// What to fill the system's event editor with, while the booking stands.
  package func calendarEntry(in zone: TimeZone = .current) -> CalendarEntry? {
    isConfirmed ? CalendarEntry(booking, in: zone) : nil
  }

  /// The same as an .ics file, once ``writeCalendarFile(in:)`` has made it.
  package var calendarFile: URL? { isConfirmed ? writtenFile : nil }

  package var canCancel: Bool { booking.canBeCancelled(on: desk.today) }

  package func writeCalendarFile(in folder: URL = FileManager.default.temporaryDirectory) {
    // The reference is a server's text, and must not steer the path.
    let name = "Stay-\(booking.reference.filter { $0.isLetter || $0.isNumber }).ics"
    let file = folder.appendingPathComponent(name)
    do {
      try Data(ICalendar.file(for: booking, stamp: Date())).write(to: file, options: .atomic)
      writtenFile = file
    } catch {
      problem = GuestText.calendarFileFailed(cause: error.localizedDescription)
    }
  }

  /// Fetches the booking afresh, for a pull on its page.
  package func reload() async {
    guard !isCancelling else { return }
    problem = nil
    request.run { [desk, token = booking.token] in
      guard try await desk.refresh(token) else { throw StayError.noBooking }
    } then: { [weak self] result in
      if case .failure(let error) = result { self?.problem = error.message }
    }
    await request.finish()
  }

  /// Keeps the booking up to date while it waits for something, as the guest may do that in a
  /// browser. It returns when there is nothing to wait for, or its task is cancelled.
  package func follow(every interval: Duration = .seconds(5)) async {
    while booking.stage.isWaiting || booking.paymentURL != nil {
      guard (try? await Task.sleep(for: interval)) != nil else { return }
      // After a failure the page keeps what it has, and says how old that is.
      if !isCancelling, (try? await desk.refresh(booking.token)) == false { return }
    }
  }

  /// Call it once the guest has confirmed.
  package func cancel() {
    guard !isCancelling else { return }
    (isAskingToCancel, isCancelling, problem) = (false, true, nil)
    request.run { [desk, booking] in
      try await desk.cancel(booking)
    } then: { [weak self] result in
      self?.isCancelling = false
      if case .failure(let error) = result { self?.problem = error.message }
    }
  }

  private var isConfirmed: Bool { booking.stage == .confirmed }
}
