import MapClustering
import StaybnbCore
import StaybnbTestSupport

/// The real service over real SQLite, whose replies a test can hold back or turn into failures.
actor GatedService: StayService {
  enum Call {
    case overview, search, listing, markers, marker, places, prices, totals, quote, availability
    case book, booking, cancel
    /// The way back from a booking that has been made.
    case bookReply
  }

  static let outage = StayError(.unavailable, "The server cannot be reached")

  let catalog: TemporaryCatalog
  private(set) var searches: [SearchQuery] = []
  private(set) var keys: [String] = []
  private var isBasic = false
  private var failing: Set<Call> = []
  private var failure = outage
  private var holding: Call?
  private var held: CheckedContinuation<Void, any Error>?
  private var watcher: CheckedContinuation<Void, Never>?

  init(_ listings: [Listing]) throws {
    catalog = try TemporaryCatalog(listings)
  }

  init(_ site: LiveSite) {
    catalog = site.catalog
  }

  /// From now on it answers as a service with only the required functions might: it cannot search
  /// by total, its markers have no leads, its calendars have no prices, and its quotes leave out
  /// what a booking would add.
  func becomeBasic() { isBasic = true }

  /// Makes these calls fail from now on, and no others.
  func fail(_ calls: Call..., with error: StayError = outage) {
    (failing, failure) = (Set(calls), error)
  }

  /// Runs an action, and returns once the first such call that follows is being held.
  func hold(_ call: Call, during action: @MainActor @Sendable () -> Void) async {
    holding = call
    await action()
    if held == nil { await withCheckedContinuation { watcher = $0 } }
  }

  func release(failing: Bool = false) {
    held?.resume(with: failing ? .failure(Self.outage) : .success(()))
    held = nil
  }

  /// Lets the held call go, and returns once the first such call that follows is being held.
  func release(thenHold call: Call) async {
    release()
    await hold(call) {}
  }

  private func pass(_ call: Call) async throws -> LocalStayService {
    if failing.contains(call) { throw failure }
    if holding == call {
      holding = nil
      try await withCheckedThrowingContinuation {
        held = $0
        watcher?.resume()
        watcher = nil
      }
    }
    return catalog.service
  }

  func overview() async throws -> CatalogOverview {
    let full = try await pass(.overview).overview()
    guard isBasic else { return full }
    return CatalogOverview(
      name: full.name, today: full.today, pricing: full.pricing, count: full.count,
      categories: full.categories, amenities: full.amenities, mostGuests: full.mostGuests)
  }

  func search(_ query: SearchQuery, limit: Int, cursor: String?) async throws -> SearchPage {
    searches.append(query)
    return try await pass(.search).search(query, limit: limit, cursor: cursor)
  }

  func listing(_ id: Listing.ID) async throws -> Listing { try await pass(.listing).listing(id) }

  func markers(matching filter: StayFilter, in area: BoundingBox, at zoom: ZoomLevel) async throws
    -> [StayMarker]
  {
    try await pass(.markers).markers(matching: filter, in: area, at: zoom)
  }

  func pricedMarkers(for query: SearchQuery, in area: BoundingBox, at zoom: ZoomLevel) async throws
    -> [PricedMarker]
  {
    guard isBasic else {
      return try await pass(.markers).pricedMarkers(for: query, in: area, at: zoom)
    }
    return try await markers(matching: query.filter, in: area, at: zoom).map {
      PricedMarker(marker: $0)
    }
  }

  func marker(holding id: Listing.ID, matching filter: StayFilter, at zoom: ZoomLevel) async throws
    -> StayMarker?
  {
    try await pass(.marker).marker(holding: id, matching: filter, at: zoom)
  }

  func places(matching text: String, in area: BoundingBox?, limit: Int) async throws -> [Place] {
    try await pass(.places).places(matching: text, in: area, limit: limit)
  }

  func prices(matching filter: StayFilter) async throws -> PriceHistogram {
    try await pass(.prices).prices(matching: filter)
  }

  func totals(matching filter: StayFilter) async throws -> PriceHistogram {
    try await pass(.totals).totals(matching: filter)
  }

  func quote(for id: Listing.ID, nights: Int, from checkIn: Day?, party: Party) async throws
    -> Quote
  {
    try await pass(.quote).quote(
      for: id, nights: nights, from: isBasic ? nil : checkIn, party: party)
  }

  func availability(of id: Listing.ID) async throws -> Availability {
    let full = try await pass(.availability).availability(of: id)
    return isBasic ? Availability(today: full.today, taken: full.taken) : full
  }

  func book(_ request: BookingRequest, key: String) async throws -> Booking {
    keys.append(key)
    let booking = try await pass(.book).book(request, key: key)
    _ = try await pass(.bookReply)
    return booking
  }

  func booking(_ token: SecretToken) async throws -> Booking {
    try await pass(.booking).booking(token)
  }

  func cancel(_ token: SecretToken) async throws -> Booking {
    try await pass(.cancel).cancel(token)
  }

  func cancel(_ token: SecretToken, expectedRefund: Amount) async throws -> Booking {
    try await pass(.cancel).cancel(token, expectedRefund: expectedRefund)
  }
}
