import ClusteredMap
import Observation
import StaybnbCore

/// A trip within a stay's limits, its price and, in a catalogue, its booking. A stay's page and its
/// booking sheet share one.
@MainActor
@Observable
public final class BookingModel {
  /// Of the free nights.
  @ObservationIgnored @Observed package private(set) var status = LoadStatus.loading
  /// Who is booking.
  package let guest = GuestForm()
  @ObservationIgnored @Observed package private(set) var isSubmitting = false
  /// The confirmation, until the guest has seen and closed it.
  @ObservationIgnored @Observed package private(set) var trip: TripModel?
  private(set) var choice: TripChoice
  /// What a booking would be made under, as of the service's last calendar.
  private(set) var terms = BookingTerms()
  /// Why nothing was booked.
  private(set) var problem: String?

  let loading = LatestRequest()
  let submitting = LatestRequest()
  /// Both are nil where there is no catalogue, and the sheet only prices a trip.
  let desk: BookingDesk?
  let quotes: QuoteModel?
  private let fixedPricing: Pricing
  /// The service's calendar, once it has come.
  @ObservationIgnored private var availability: Availability?

  /// Prices the nearest trip that the stay takes: 5 nights for 2 unless told otherwise. It books
  /// nothing; for a model that does, see ``DetailModel/booking``.
  public init(
    listing: Listing, pricing: Pricing = .standard, nights: Int? = nil, guests: Int? = nil
  ) {
    choice = TripChoice(listing: listing, nights: nights, guests: guests)
    fixedPricing = pricing
    desk = nil
    quotes = nil
  }

  /// It asks the service nothing until it is refreshed or its trip changes.
  init(listing: Listing, desk: BookingDesk, dates: StayDates?, party: Party) {
    var choice = TripChoice(listing: listing.served(by: desk.server), nights: nil, guests: nil)
    (choice.party, choice.mostPets) = (party, desk.overview.mostPets)
    choice.ask(for: dates, in: nil, today: desk.overview.today)
    self.choice = choice
    fixedPricing = desk.overview.pricing
    self.desk = desk
    quotes = QuoteModel(stay: listing.id, service: desk.service)
  }

  var pricing: Pricing { desk?.overview.pricing ?? fixedPricing }

  /// Changes the trip, and asks for its price.
  func edit(_ change: (inout TripChoice) -> Void) {
    let old = choice.trip
    change(&choice)
    guard choice.trip != old else { return }
    quotes?.follow(choice.trip)
  }

  /// A change of dates answers whatever stood in the way of the old ones.
  func editDates(_ change: (inout TripChoice) -> Void) {
    edit(change)
    problem = nil
  }

  /// Takes over a search's dates and party.
  func follow(_ filter: StayFilter) {
    guard let today = desk?.overview.today else { return }
    edit { [availability] in
      $0.party = filter.party
      $0.ask(for: filter.dates, in: availability, today: today)
    }
  }

  // MARK: Keeping up with the service

  /// Fetches the stay, its free nights and today's price. Call it each time that the sheet appears.
  package func open() {
    if trip == nil, !isAwaitingAnswer { refresh() }
  }

  /// The same for the stay's page, which fetches the stay itself.
  func openPage() {
    if !isAwaitingAnswer { refresh(withListing: false) }
  }

  /// The guest has closed the sheet. A request goes on, and its outcome waits for the next opening.
  ///
  /// A view that merely disappears must not call it: an iPad makes its views anew when its size
  /// class changes.
  package func close() {
    guard !isAwaitingAnswer else { return }
    if confirmation?.status == .cancelled { refresh(withListing: false) }
    (trip, problem) = (nil, nil)
    quotes?.expireCorrection()
  }

  /// The guest's own request may hold these nights, and must stay as it is to be repeated.
  private var isAwaitingAnswer: Bool {
    isSubmitting || desk?.keys.attempts.contains { $0.request == (try? request()) } == true
  }

  /// Asks for everything again, as after a failure. The price comes last, since the calendar and
  /// the stay's limits may change the trip.
  package func refresh(withListing: Bool = true) {
    guard let desk else { return }
    status = .loading
    loading.run { [service = desk.service, id = listing.id] in
      async let (overview, listing) = (service.overview(), withListing ? service.listing(id) : nil)
      return try await (service.availability(of: id), overview, listing)
    } then: { [weak self] (result: Result<(Availability, CatalogOverview, Listing?), StayError>) in
      guard let self else { return }
      switch result {
      case .success(let (availability, overview, listing)):
        (desk.overview, status) = (overview, .ready)
        choice.listing = listing?.served(by: desk.server) ?? choice.listing
        choice.mostPets = overview.mostPets
        take(availability)
      case .failure(let error): status = .failed(error.message)
      }
      quotes?.renew(choice.trip)
    }
  }

  private func take(_ availability: Availability) {
    // A refusal that has just been explained stays, unless the day has since passed.
    if let dates, dates.checkIn < availability.today { problem = nil }
    self.availability = availability
    terms = availability.terms
    choice.update(availability)
  }

  // MARK: Booking

  /// The booking that the sheet has made, until it closes. Keep its token to find it again.
  public var confirmation: Booking? { trip?.booking }

  package var canConfirm: Bool {
    dates != nil && serviceQuote != nil && status != .loading && !isSubmitting
  }

  /// Books the trip at the total that is shown, or says what stands in the way.
  package func confirm() {
    guard let desk, canConfirm else { return }
    problem = guest.check()
    guard let request = try? request() else { return }
    isSubmitting = true
    submitting.run { [title = listing.title] in
      try await desk.book(request, title: title)
    } then: { [weak self, sent = choice.trip] result in
      guard let self else { return }
      isSubmitting = false
      switch result {
      case .success(let booking):
        clearDates()
        trip = TripModel(booking: booking, desk: desk)
        refresh(withListing: false)
      case .failure(let error): explain(error, refusing: sent)
      }
    }
  }

  private func request() throws -> BookingRequest? {
    guard let dates, let serviceQuote else { return nil }
    var request = try BookingRequest(
      listing: listing.id, dates: dates, party: party, name: guest.name, email: guest.email,
      phone: guest.phone, message: guest.message, expectedTotal: serviceQuote.total)
    // Left out where there are none, so that a stored attempt with no such field is recognised.
    if terms.version != BookingTerms.noVersion { request.expectedTerms = terms.version }
    return request
  }

  private func explain(_ error: StayError, refusing sent: PlannedTrip) {
    problem = error.message
    switch error.kind {
    case .unavailable:
      problem = "\(Wording.sentence(error.message)) \(GuestText.retryIsSafe)"
    case .priceChanged:
      quotes?.expireCorrection()
      if let quote = error.quote { quotes?.correct(to: quote, for: sent) }
      refresh()
    case .datesTaken:
      // The guest's own unanswered request may be what took the nights.
      let attempts = desk?.keys.attempts ?? []
      if let dates, attempts.contains(where: { $0.request.listing == listing.id }) {
        problem = "\(GuestText.datesTaken(dates)) \(GuestText.earlierAttempt)"
      }
      refresh()
    case .againstRules: refresh()
    case .invalid, .notFound, .tooManyRequests: break
    }
  }
}
