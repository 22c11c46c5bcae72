import Foundation
import MapClustering
import Observation
import StaybnbCore

/// A map of stays: its pins, its selection, and when its camera moves. ``ExploreModel`` has one.
@MainActor
@Observable
public final class MapModel {
  /// Waits for a time, as `Task.sleep` does.
  package typealias Sleep = @Sendable (Duration) async throws -> Void

  /// The stays of a cluster that zooming cannot part, the cheapest first.
  package struct Stack: Identifiable {
    package let id: ClusterID
    /// "3 stays here".
    package let title: String
    package let members: CardPager
  }

  /// The move that the view has yet to make. On a change, call ``takeCommand()``.
  @ObservationIgnored @Observed package private(set) var command: CameraCommand?
  /// The stack that is listed. Set it to nil to close the list.
  @ObservationIgnored @Observed package var stack: Stack?
  /// Whether the guest has moved the camera since the results were asked for.
  private(set) var hasMoved = false
  private var selected: Listing.ID?
  private var holder: Pin.ID?

  let layer: PinLayer
  let indexing = LatestRequest()
  let holding = LatestRequest()
  private let pricing: Pricing
  private let server: URL?
  @ObservationIgnored var onSelect: (Listing.ID?) -> Void = { _ in }
  @ObservationIgnored private var source: (any MarkerSource)?
  @ObservationIgnored private var size = ViewSize(width: 0, height: 0)
  @ObservationIgnored private var insets = ViewInsets.zero
  @ObservationIgnored private var visible: MapRect?
  @ObservationIgnored private var isDragging = false
  /// Whether the awaited results may be framed: the guest has not moved the map since asking.
  @ObservationIgnored private var mayFrame = false
  /// Results to frame as soon as the view has room and is still.
  @ObservationIgnored private var unframed: BoundingBox?
  @ObservationIgnored private var commandCount = 0

  /// Makes a map with no stays, for ``show(_:)``. `pricing` gives the currency and cards' totals.
  package convenience init(pricing: Pricing = .standard) {
    self.init(pricing: pricing, server: nil) { try await Task.sleep(for: $0) }
  }

  init(pricing: Pricing, server: URL?, sleep: @escaping Sleep) {
    self.pricing = pricing
    self.server = server
    layer = PinLayer(currency: pricing.currency, sleep: sleep)
  }

  /// The selected stay. It stays selected while a cluster hides it.
  public var selection: Listing.ID? {
    get { selected }
    set {
      guard newValue != selected else { return }
      (selected, holder) = (newValue, nil)
      findHolder()
      onSelect(newValue)
    }
  }

  /// What to draw, in a stable order.
  package var pins: [Pin] {
    layer.pins.map { pin in
      var pin = pin
      pin.isSelected = pin.id == selected.map(Pin.ID.item)
      pin.isHighlighted =
        pin.kind != .price && (pin.id == holder || pin.id == stack.map { .cluster($0.id) })
      return pin
    }
  }

  /// The selected stay's pin, if it is drawn: the value for the map's selection binding.
  package var selectedPin: Pin.ID? { pins.first { $0.isSelected && !$0.isLeaving }?.id }

  /// Why the pins may be out of date. ``retry()`` asks again.
  package var failure: String? { layer.failure }

  /// Where the camera is, for a map view that is made anew. It is not observed.
  package var region: MapRegion? { camera.map { MapRegion(camera: $0, in: size) } }

  var camera: Camera? { visible?.camera(in: size) }

  /// The area that the guest can see.
  var uncoveredArea: BoundingBox? {
    let room = size.inset(by: insets)
    return visible?.inset(by: insets, in: size).camera(in: room)?.bounds(in: room)
  }

  // MARK: Stays

  /// Shows these stays, clustering them off the main actor. Where an id comes twice, the first
  /// counts. The camera frames them if the set of ids has changed and the guest is not moving it.
  package func show(_ listings: [Listing]) {
    mayFrame = true
    indexing.run { [pricing] in
      ListingMarkers(listings, pricing: pricing)
    } then: { [weak self] result in
      guard let self, case .success(let markers) = result else { return }
      let isNewSet = markers.ids != (source as? ListingMarkers)?.ids
      // A first list that is empty has not loaded yet, and says nothing about the selection.
      if let selected, !markers.ids.isEmpty || source != nil, !markers.ids.contains(selected) {
        selection = nil
      }
      if isNewSet { frame(markers.bounds) }
      show(markers, closingStack: isNewSet)
    }
  }

  func show(_ markers: any MarkerSource, closingStack: Bool = true) {
    source = markers
    if closingStack { stack = nil }
    retry()
  }

  package func retry() {
    layer.invalidate()
    loadPins()
    findHolder()
  }

  // MARK: What the view reports

  /// The map's whole size, and the margins that bars and cards cover. A size with no area is ignored.
  package func layout(size: ViewSize, insets: ViewInsets = .zero) {
    guard size.isUsable else { return }
    changeCamera { (self.size, self.insets) = (size, insets) }
    frameIfPossible()
  }

  /// The guest has begun a drag or a pinch, or is still at it. It is cheap enough for each frame.
  package func guestIsMoving() {
    isDragging = true
    if command != nil { command = nil }
  }

  /// The camera has come to rest on `rect`, which spans the size given to `layout`.
  package func cameraDidSettle(on rect: MapRect, byGuest: Bool = false) {
    // MapKit goes on crediting the guest after a gesture, even when the keyboard resizes the map.
    let isResize = visible.map(rect.isResize(of:)) ?? false
    if !isResize, isDragging || (byGuest && rect != visible) { yieldCamera() }
    isDragging = false
    // A map reports where it happens to open, before it has been told where to go.
    if rect.isUsable, command == nil { changeCamera { visible = rect } }
    frameIfPossible()
  }

  /// Hands over the pending move, once.
  package func takeCommand() -> CameraCommand? {
    guard let command else { return nil }
    self.command = nil
    return command
  }

  /// A tap on a pin, or for nil on the bare map.
  package func tap(_ id: Pin.ID?) {
    guard let id else {
      // MapKit also clears its selection when the selected pin joins a cluster.
      if selectedPin != nil { selection = nil }
      return
    }
    guard let pin = layer.pins.first(where: { $0.id == id && !$0.isLeaving }) else { return }
    switch id {
    case .item(let stay):
      stack = nil
      selection = stay
    case .cluster(let cluster):
      if pin.kind == .stack { list(cluster, count: pin.marker.count) } else { open(pin, cluster) }
    }
  }

  // MARK: Camera

  /// The guest has asked for other results, which ``frame(_:)`` may frame if `framing`.
  func expectResults(framing: Bool) {
    (mayFrame, unframed, isDragging, hasMoved) = (framing, nil, false, false)
  }

  /// Frames the awaited results, unless the guest has taken the camera meanwhile.
  func frame(_ bounds: BoundingBox?) {
    guard mayFrame else { return }
    (mayFrame, unframed) = (false, bounds)
    frameIfPossible()
  }

  private func frameIfPossible() {
    guard size.isUsable, !isDragging, let unframed,
      let camera = Camera.framing(unframed, in: size, insets: insets)
    else { return }
    self.unframed = nil
    move(to: camera)
  }

  private func yieldCamera() {
    (mayFrame, unframed, command, hasMoved) = (false, nil, nil, true)
  }

  private func open(_ pin: Pin, _ cluster: ClusterID) {
    let level = max(cluster.zoom, camera?.level ?? cluster.zoom)
    let camera = [insets, .zero].compactMap {
      Camera.opening(pin.marker.bounds, from: level, in: size, insets: $0)
    }.first
    guard let camera else { return }
    yieldCamera()
    move(to: camera)
  }

  private func move(to camera: Camera) {
    let region = MapRegion(camera: camera, in: size)
    commandCount += 1
    command = CameraCommand(id: commandCount, region: region, isAnimated: commandCount > 1)
    changeCamera { visible = region.rect }
  }

  private func changeCamera(_ change: () -> Void) {
    let level = camera?.level
    change()
    loadPins()
    if camera?.level != level { findHolder() }
  }

  // MARK: Markers

  private func loadPins() {
    if let source, let camera { layer.load(from: source, camera: camera, view: size) }
  }

  private func findHolder() {
    guard let source, let selected, let level = camera?.level else { return holding.cancel() }
    holding.run {
      try await source.marker(holding: selected, at: level)?.id
    } then: { [weak self] in
      // Without an answer no cluster is highlighted; the pins' own request reports the failure.
      self?.holder = try? $0.get()
    }
  }

  private func list(_ cluster: ClusterID, count: Int) {
    guard let source else { return }
    let members = CardPager(server: server)
    members.load { try await source.members(of: cluster, cursor: $0) }
    stack = Stack(id: cluster, title: "\(Wording.count(count, "stay")) here", members: members)
  }

  /// Selects a member of the listed stack, and closes the list.
  package func choose(_ member: CardContent) {
    selection = member.id
    stack = nil
  }
}
