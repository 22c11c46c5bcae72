import Observation
import StaybnbCore

/// The booking sheet: a trip within a stay's limits, its price and, in a catalogue, its booking.
@MainActor
@Observable
public final class BookingModel {
  /// The stay.
  public internal(set) var listing: Listing
  /// Nil where there is no catalogue, and the sheet only prices a trip.
  @ObservationIgnored @Observed package private(set) var picker: MonthPicker?
  /// Of the free nights and today's prices.
  @ObservationIgnored @Observed package private(set) var status = LoadStatus.loading
  /// The guest's name and email address.
  package let guest = GuestForm()
  /// Why nothing was booked, or why the dates were dropped.
  @ObservationIgnored @Observed package private(set) var notice: String?
  @ObservationIgnored @Observed package private(set) var isSubmitting = false
  /// The confirmation, until the guest has seen and closed it.
  @ObservationIgnored @Observed package private(set) var trip: TripModel?
  private var askedNights: Int?
  private var askedGuests: Int?
  /// The price with which the service refused a total. It outranks one that is worked out here.
  private var correctedQuote: Quote?

  let loading = LatestRequest()
  let submitting = LatestRequest()
  private let fixedPricing: Pricing
  private var desk: BookingDesk?

  /// Prices the nearest trip that the stay takes: 5 nights for 2 unless told otherwise. It books
  /// nothing; for a model that does, see ``DetailModel/booking``.
  public init(
    listing: Listing, pricing: Pricing = .standard, nights: Int? = nil, guests: Int? = nil
  ) {
    self.listing = listing
    fixedPricing = pricing
    askedNights = nights
    askedGuests = guests
  }

  convenience init(listing: Listing, desk: BookingDesk, dates: StayDates?, guests: Int?) {
    self.init(listing: listing, pricing: desk.overview.pricing)
    self.desk = desk
    follow(dates: dates, guests: guests)
  }

  // MARK: The trip

  /// The price of the trip, worked out on each reading.
  public var quote: Quote {
    let pricing = desk?.overview.pricing ?? fixedPricing
    let own = pricing.quote(
      for: listing, nearNights: dates?.nights ?? askedNights, guests: askedGuests)
    guard let correctedQuote, correctedQuote.nights == own.nights,
      correctedQuote.guests == own.guests
    else { return own }
    return correctedQuote
  }

  /// The nights that are chosen, if any.
  public var dates: StayDates? { picker?.calendar.dates }

  /// The length of the stay. A value that cannot be booked becomes the nearest that can.
  public var nights: Int {
    get { quote.nights }
    set {
      askedNights = newValue
      changeDates { $0.setNights(newValue) }
    }
  }

  /// The size of the party. A value outside the listing's limits becomes the nearest inside.
  public var guests: Int {
    get { quote.guests }
    set { askedGuests = newValue }
  }

  package var nightRange: ClosedRange<Int> { picker?.calendar.nightRange ?? listing.nightRange }
  package var guestRange: ClosedRange<Int> { listing.guestRange }

  /// Takes over a search's dates and party.
  func follow(dates: StayDates?, guests: Int?) {
    guard let desk else { return }
    let known = picker?.calendar.availability
    let nearest = NearestTrip(at: listing, dates: dates, guests: guests)
    picker = MonthPicker(
      availability: known ?? Availability(today: desk.overview.today, nightRange: nightRange),
      dates: nearest.dates)
    (askedNights, askedGuests) = (dates?.nights, guests)
  }

  private func changeDates(_ change: (inout StayCalendar) -> Void) {
    guard var calendar = picker?.calendar else { return }
    change(&calendar)
    picker?.calendar = calendar
    askedNights = dates?.nights ?? askedNights
    notice = nil
  }

  // MARK: Booking

  /// The booking that the sheet has made, until it closes. Keep its token to find it again.
  public var confirmation: Booking? { trip?.booking }

  /// Fetches the free nights and today's prices. Call it each time that the sheet appears.
  package func open() {
    if trip == nil, !isAwaitingAnswer { refresh() }
  }

  /// The sheet has gone. A request goes on, and its outcome waits for the next opening.
  package func close() {
    if !isAwaitingAnswer { (trip, correctedQuote, notice) = (nil, nil, nil) }
  }

  /// The guest's own request may hold these nights, and must stay as it is to be repeated.
  private var isAwaitingAnswer: Bool {
    isSubmitting || desk?.attempts.contains { $0.request == (try? request()) } == true
  }

  package func refresh() {
    guard let desk else { return }
    status = .loading
    loading.run { [service = desk.service, id = listing.id] in
      async let (overview, listing) = (service.overview(), service.listing(id))
      return try await (service.availability(of: id), overview, listing)
    } then: { [weak self] (result: Result<(Availability, CatalogOverview, Listing), StayError>) in
      guard let self else { return }
      switch result {
      case .success(let (availability, overview, listing)):
        (desk.overview, self.listing, status) = (overview, listing, .ready)
        take(availability)
      case .failure(let error): status = .failed(error.message)
      }
    }
  }

  package var canConfirm: Bool { dates != nil && status != .loading && !isSubmitting }

  /// Books the trip at the total that is shown, or says what stands in the way.
  package func confirm() {
    guard let desk, canConfirm else { return }
    notice = guest.check()
    guard let request = try? request() else { return }
    isSubmitting = true
    submitting.run { [title = listing.title] in
      try await desk.book(request, title: title)
    } then: { [weak self] result in
      guard let self else { return }
      isSubmitting = false
      switch result {
      case .success(let booking):
        clearDates()
        trip = TripModel(booking: booking, desk: desk)
      case .failure(let error): explain(error)
      }
    }
  }

  private func request() throws -> BookingRequest? {
    try dates.map {
      try BookingRequest(
        listing: listing.id, dates: $0, guests: guests, name: guest.name, email: guest.email,
        expectedTotal: quote.total)
    }
  }

  private func explain(_ error: StayError) {
    notice = error.message
    switch error.kind {
    case .unavailable:
      notice = "\(Wording.sentence(error.message)) \(GuestText.retryIsSafe)"
    case .priceChanged:
      correctedQuote = error.quote
      refresh()
    case .datesTaken:
      // The guest's own unanswered request may be what took the nights.
      if let dates, desk?.attempts.contains(where: { $0.request.listing == listing.id }) == true {
        notice = "\(GuestText.datesTaken(dates)) \(GuestText.earlierAttempt)"
      }
      refresh()
    case .againstRules: refresh()
    case .invalid, .notFound, .tooManyRequests: break
    }
  }

  private func take(_ availability: Availability) {
    let wanted = dates
    picker?.update(availability)
    guard let wanted, dates == nil else { return }
    // A refusal that has just been explained stays, unless the day has since passed.
    if notice == nil || wanted.checkIn < availability.today {
      notice = availability.reason(against: wanted)
    }
  }

  // MARK: Words

  package var nightsText: String { Wording.count(nights, "night") }
  package var guestsText: String { Wording.count(guests, "guest") }
  /// "2 to 28 nights".
  package var nightsHint: String? { listing.stayLengthText }
  /// "Up to 4 guests".
  package var guestsHint: String? { listing.partySizeText }
  /// "$769".
  package var total: String { quote.totalText }
  /// "for 5 nights".
  package var coverage: String { quote.coverageText }
  /// "$120 a night".
  package var nightly: String { quote.nightlyText(base: listing.pricePerNight) }
  /// The reserve bar's second line: the dates, or else the nightly price.
  package var barDetail: String { dates?.shortText ?? nightly }

  /// The reserve bar's price, for VoiceOver.
  package var accessibilityLabel: String {
    [
      "\(total) \(coverage)", dates?.longText,
      quote.priceBeforeFeesText(base: listing.pricePerNight),
    ]
    .compactMap { $0 }.joined(separator: ", ")
  }

  /// Who is paid; nil where nothing can be booked.
  package var paymentNote: String? { desk.map { GuestText.bookingNote(for: $0.overview) } }

  package var confirmTitle: String {
    if isSubmitting { return "Confirming…" }
    return dates == nil ? "Choose your dates" : "Confirm for \(total)"
  }
}

extension BookingModel: DateChoosing {
  package func pick(_ day: Day) { changeDates { [nights] in $0.pick(day, nights: nights) } }

  package func show(monthOf day: Day) { picker?.show(monthOf: day) }

  package func clearDates() { changeDates { $0.clear() } }
}
