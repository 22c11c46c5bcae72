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

  package var heading: String {
    GuestText.heading(for: TripGroup(of: booking, today: desk.today))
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

  package var paymentNote: String? { isConfirmed ? GuestText.bookingNote(for: desk.overview) : nil }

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

  /// Call it once the guest has confirmed.
  package func cancel() {
    guard !isCancelling else { return }
    (isAskingToCancel, isCancelling, problem) = (false, true, nil)
    request.run { [desk, token = booking.token] in
      try await desk.cancel(token)
    } then: { [weak self] result in
      self?.isCancelling = false
      if case .failure(let error) = result { self?.problem = error.message }
    }
  }

  private var isConfirmed: Bool { booking.status == .confirmed }
}
