import ClusteredMap
import Foundation
import Observation
import StaybnbCore

/// The Trips screen: the bookings that this device has made in the open catalogue.
@MainActor
@Observable
package final class TripsModel {
  package struct Group: Hashable, Sendable, Identifiable {
    package let title: String
    package let bookings: [Booking]
    package var id: String { title }
  }

  /// A request that may or may not have become a booking.
  package struct Unanswered: Hashable, Sendable, Identifiable {
    let attempt: BookingAttempt
    package var id: String { attempt.key }
    package var title: String { attempt.title }
    package let facts: String
  }

  /// The screens that are open above it.
  @ObservationIgnored @Observed package var path: [Screen] = []
  /// Why ``resend(_:)`` gave no booking.
  @ObservationIgnored @Observed package private(set) var resendProblem: String?
  @ObservationIgnored @Observed package private(set) var isResending = false
  /// Whether the guest is being asked to confirm ``forgetUnknown()``.
  @ObservationIgnored @Observed package var isAskingToForget = false
  private var loaded = LoadStatus.loading
  private var unfound: Set<SecretToken> = []

  let request = LatestRequest()
  let resending = LatestRequest()
  private let desk: BookingDesk

  init(source: CatalogSource) {
    desk = source.desk
  }

  /// It is ready while there is anything to list, even if some of it is out of date.
  package var status: LoadStatus {
    if !groups.isEmpty || !unanswered.isEmpty || resendProblem != nil { return .ready }
    if let keysFailure { return .failed(keysFailure) }
    return desk.keys.tokens.isEmpty ? .empty : loaded
  }

  /// Why the list may be incomplete or out of date.
  package var failure: String? {
    if case .failed(let message) = loaded { message } else { keysFailure }
  }

  /// How old the oldest of the listed trips is.
  package var age: String? { desk.cache.age(of: desk.bookings.values.map(\.date)) }

  /// A note where the catalogue has no record of some of this device's bookings.
  package var unknownNote: String? {
    unknown.isEmpty ? nil : GuestText.unknownBookings(unknown.count)
  }

  /// Only those that hold a trip.
  package var groups: [Group] {
    TripGroup.allCases.compactMap { group in
      let bookings = group.members(of: desk.bookings.values.map(\.value), today: desk.today)
      return bookings.isEmpty ? nil : Group(title: group.title, bookings: bookings)
    }
  }

  package var unanswered: [Unanswered] {
    desk.keys.attempts.map {
      let total = desk.overview.pricing.currency.format($0.request.expectedTotal)
      let facts = [$0.request.dates.longText, $0.request.party.text, total]
      return Unanswered(attempt: $0, facts: facts.joined(separator: " · "))
    }
  }

  /// The second line of a booking's row.
  package func facts(of booking: Booking) -> String {
    [booking.dates.longText, booking.quote.totalText, booking.stage.remark].compactMap { $0 }
      .joined(separator: " · ")
  }

  /// The site's page that emails a guest their links, where it sends email.
  package var findLink: URL? {
    guard desk.overview.sendsMail else { return nil }
    return desk.server.flatMap { URL(string: PagePath.tripList, relativeTo: $0)?.absoluteURL }
  }

  /// Fetches every booking afresh, since the host may have cancelled one. A token that the
  /// catalogue does not know is kept: it may know it again once a backup is restored.
  package func refresh() {
    desk.reread()
    (loaded, resendProblem) = (.loading, nil)
    request.run { @MainActor [desk] in
      desk.overview = try await desk.service.overview()
      var unknown = Set<SecretToken>()
      for token in desk.keys.tokens where try await !desk.refresh(token) { unknown.insert(token) }
      return unknown
    } then: { [weak self] (result: Result<Set<SecretToken>, StayError>) in
      guard let self else { return }
      switch result {
      case .success(let unknown): (unfound, loaded) = (unknown, .empty)
      case .failure(let error): loaded = .failed(error.message)
      }
    }
  }

  /// The same, for a pull on the list. It returns when the answer has come.
  package func reload() async {
    refresh()
    await request.finish()
  }

  /// Drops the tokens of the bookings that could not be found, which outlast even a new install.
  /// Call it once the guest has confirmed.
  package func forgetUnknown() {
    desk.forget(unknown)
    (unfound, isAskingToForget) = ([], false)
  }

  package func open(_ booking: Booking) {
    path.append(.trip(TripModel(booking: booking, desk: desk)))
  }

  /// Finds the booking if it was made, and makes it if not. So only the guest may ask for this.
  package func resend(_ unanswered: Unanswered) {
    guard !isResending else { return }
    (isResending, resendProblem) = (true, nil)
    resending.run { [desk, attempt = unanswered.attempt] in
      try await desk.book(attempt.request, title: attempt.title)
    } then: { [weak self] result in
      self?.isResending = false
      switch result {
      case .success(let booking): self?.open(booking)
      case .failure(let error): self?.resendProblem = "\(unanswered.title): \(error.message)"
      }
    }
  }

  package func forget(_ unanswered: Unanswered) {
    resendProblem = nil
    desk.forget(unanswered.attempt)
  }

  /// Less any that have turned up since the last whole refresh.
  private var unknown: Set<SecretToken> { unfound.filter { desk.bookings[$0] == nil } }

  private var keysFailure: String? { desk.keys.failure.map(GuestText.keychainFailed) }
}
