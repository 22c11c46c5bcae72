import MapClustering
import Observation
import StaybnbCore

/// The explore screen: a search, as a list of cards and as a map.
@MainActor
@Observable
public final class ExploreModel {
  package enum Mode: Hashable, Sendable {
    case list, map
  }

  /// An entry of the category strip. The first, "All", has no category.
  package struct CategoryChip: Hashable, Sendable, Identifiable {
    package let category: StayCategory?
    package let isSelected: Bool
    package var id: String { category?.key ?? "" }
    package var title: String { category?.title ?? "All" }
  }

  private static let suggestionLimit = 6

  /// The search whose results are shown or awaited.
  public private(set) var query = SearchQuery()
  /// The map of every stay that passes the filter. It holds the selection.
  public let map: MapModel
  package let results: CardPager
  @ObservationIgnored @Observed package var mode = Mode.list
  /// The screens that are open above this one.
  @ObservationIgnored @Observed package var path: [Screen] = []
  /// The card at the top of the list, for `scrollPosition(id:)`.
  @ObservationIgnored @Observed package var scrollPosition: Listing.ID?
  /// The filter sheet, while it is up.
  @ObservationIgnored @Observed package var filters: FilterModel?
  /// The sheet for dates and guests, while it is up.
  @ObservationIgnored @Observed package var dates: DatesModel?
  /// Why the search has lost its dates.
  @ObservationIgnored @Observed package internal(set) var datesNotice: String?
  @ObservationIgnored @Observed package private(set) var suggestions: [Place] = []
  /// The selected stay's card, whichever page it is on.
  @ObservationIgnored @Observed package private(set) var selectedCard: CardContent?
  /// The selected stay's page, for a split view.
  @ObservationIgnored @Observed package private(set) var selectedDetail: DetailModel?
  /// Why the selected stay has no card. ``retry()`` asks again.
  @ObservationIgnored @Observed package private(set) var selectionFailure: String?
  private var typedText = ""
  private(set) var namedPlaces: [Place] = []

  let suggesting = LatestRequest()
  let naming = LatestRequest()
  let selecting = LatestRequest()
  let source: CatalogSource
  @ObservationIgnored private var hasStarted = false

  /// Makes the model. ``start()`` runs the first search.
  public convenience init(source: CatalogSource) {
    self.init(source: source) { try await Task.sleep(for: $0) }
  }

  init(source: CatalogSource, sleep: @escaping MapModel.Sleep) {
    self.source = source
    results = CardPager(server: source.server)
    map = MapModel(pricing: source.overview.pricing, server: source.server, sleep: sleep)
    map.onSelect = { [weak self] _ in self?.showSelection() }
    source.desk.onNightsChange = { [weak self] in self?.refreshFreeStays() }
    for request in [results.request, map.layer.request, selecting] {
      request.onFailure = { [weak self] in self?.dropDates(ifRefusedBy: $0) }
    }
  }

  /// How far the search has got.
  public var status: LoadStatus { results.status }

  /// The stays of the pages that have come, in order, with their prices. O(n).
  public var offers: [Offer] { results.cards.map(\.offer) }

  /// Adds the next page to ``offers``, unless there is none or it is on its way.
  public func loadMore() { results.loadMore() }

  // MARK: Searching

  /// Shows every stay. Further calls do nothing, so a view may call it whenever it appears.
  public func start() {
    if !hasStarted { search(query) }
  }

  /// Runs a search from its first page, and frames its results once.
  public func search(_ query: SearchQuery) {
    typedText = query.filter.text
    dropSuggestions()
    map.expectResults(framing: true)
    run(query)
  }

  /// Asks again for whatever failed.
  public func retry() {
    if case .failed = status { results.retry() }
    if map.failure != nil { map.retry() }
    if selectionFailure != nil { fetchSelection() }
  }

  /// The search field. Typing suggests places, and emptying it searches everywhere.
  package var searchText: String {
    get { typedText }
    set {
      guard newValue != typedText else { return }
      typedText = newValue
      if !newValue.allSatisfy(\.isWhitespace) { return suggest() }
      dropSuggestions()
      if !query.filter.text.isEmpty { submitSearch() }
    }
  }

  package func submitSearch() {
    refine {
      $0.filter.text = typedText.split(whereSeparator: \.isWhitespace).joined(separator: " ")
      $0.scope = .everywhere
    }
  }

  package func choose(_ place: Place) {
    typedText = place.query
    submitSearch()
  }

  package var categories: [CategoryChip] {
    ([nil] + source.overview.categories).map {
      CategoryChip(category: $0, isSelected: $0 == query.filter.category)
    }
  }

  package var category: StayCategory? {
    get { query.filter.category }
    set { if newValue != category { refine { $0.filter.category = newValue } } }
  }

  /// The list's order. Changing it leaves the map alone.
  package var sort: SearchQuery.Sort {
    get { query.sort }
    set {
      if newValue != sort {
        run(SearchQuery(filter: query.filter, scope: query.scope, sort: newValue))
      }
    }
  }

  package func showFilters() { filters = draft(chartingPrices: true) }

  /// Whether ``clearSearch()`` would widen the search.
  package var canClearSearch: Bool { query != SearchQuery(sort: sort) }

  package func clearSearch() { search(SearchQuery(sort: sort)) }

  package var offersAreaSearch: Bool { map.hasMoved }

  /// Lists the stays that the map shows, and leaves its camera where it is.
  package func searchThisArea() {
    guard let area = map.uncoveredArea else { return }
    map.expectResults(framing: false)
    run(SearchQuery(filter: query.filter, scope: .area(area), sort: sort))
  }

  // MARK: Moving about

  package func toggleMode() { mode = mode == .list ? .map : .list }

  /// Pushes a stay's page.
  package func open(_ card: CardContent) { path.append(.stay(detail(for: card))) }

  // MARK: Requests

  func draft(chartingPrices: Bool) -> FilterModel {
    FilterModel(query: query, source: source, chartsPrices: chartingPrices) { [weak self] filter in
      guard let self else { return }
      (filters, dates) = (nil, nil)
      if filter != query.filter { refine { $0.filter = filter } }
    }
  }

  func refine(_ edit: (inout SearchQuery) -> Void) {
    var query = query
    edit(&query)
    search(query)
  }

  func run(_ new: SearchQuery) {
    let old = hasStarted ? query.filter : nil
    (query, hasStarted, datesNotice) = (new, true, nil)
    results.load { [service = source.service, sent = new.followingCards(in: source.overview)] in
      try await service.search(sent, limit: SearchQuery.standardPageSize, cursor: $0)
    } then: { [weak self] page in
      self?.scrollPosition = page.offers.first?.id
      self?.map.frame(page.frame)
    }
    guard new.filter != old else { return }
    map.show(ServiceMarkers(source: source, filter: new.filter))
    if new.filter.dates != old?.dates || new.filter.party != old?.party {
      selectedDetail?.booking.follow(new.filter)
    }
    fetchSelection()
    guard new.filter.text != old?.text else { return }
    namedPlaces = []
    findPlaces(new.filter.text, limit: SearchQuery.headingPlaceLimit, naming) {
      $0.namedPlaces = $1
    }
  }

  private func suggest() {
    findPlaces(typedText, limit: Self.suggestionLimit, suggesting) { $0.suggestions = $1 }
  }

  private func dropSuggestions() {
    suggesting.cancel()
    suggestions = []
  }

  /// A failure finds no places: the search itself works without them, and reports its own.
  private func findPlaces(
    _ text: String, limit: Int, _ request: LatestRequest,
    then keep: @escaping @MainActor (ExploreModel, [Place]) -> Void
  ) {
    guard !text.isEmpty else { return request.cancel() }
    request.run { [service = source.service] in
      try await service.places(matching: text, in: nil, limit: limit)
    } then: { [weak self] result in
      if let self { keep(self, (try? result.get()) ?? []) }
    }
  }

  private func showSelection() {
    let known = results.cards + (map.stack?.members.cards ?? [])
    show(known.first { $0.id == map.selection })
    fetchSelection()
  }

  /// Prices the selected stay under the filter, and lets it go if the filter leaves it out.
  func fetchSelection() {
    selectionFailure = nil
    guard let id = map.selection else { return selecting.cancel() }
    let query = SearchQuery(filter: query.filter, scope: .listings([id]))
    selecting.run { [service = source.service] in
      try await service.search(query, limit: 1, cursor: nil).offers.first
    } then: { [weak self] result in
      guard let self else { return }
      switch result {
      case .success(let offer?): show(CardContent(offer: offer, server: source.server))
      case .success(nil): map.selection = nil
      case .failure(let error): if selectedCard == nil { selectionFailure = error.message }
      }
    }
  }

  private func show(_ card: CardContent?) {
    guard card != selectedCard else { return }
    selectedCard = card
    if card?.id != selectedDetail?.id { selectedDetail = card.map { detail(for: $0) } }
  }

  private func detail(for card: CardContent) -> DetailModel {
    DetailModel(offer: card.offer, source: source, filter: query.filter)
  }
}
