import MapClustering
import Observation
import StaybnbCore

/// The pins for what a camera sees, and how they split and merge.
@MainActor
@Observable
final class PinLayer {
  /// Points loaded beyond each edge. Half of it may be panned before loading again.
  private static let margin = 128.0
  /// Well inside what a service answers.
  private static let largestSide = Double(StayMarker.largestView) - margin
  private static let mergeTime = Duration.milliseconds(300)

  private(set) var pins: [Pin] = []
  private(set) var failure: String?

  let request = LatestRequest()
  let merging = LatestRequest()
  private let currency: Currency
  private let sleep: MapModel.Sleep
  @ObservationIgnored private var asked: (camera: Camera, view: ViewSize)?
  @ObservationIgnored private var shownLevel: ZoomLevel?

  init(currency: Currency, sleep: @escaping MapModel.Sleep) {
    self.currency = currency
    self.sleep = sleep
  }

  /// Makes the next ``load(from:camera:view:)`` ask, even if the camera has not moved.
  func invalidate() {
    asked = nil
    request.cancel()
  }

  func load(from source: any MarkerSource, camera: Camera, view: ViewSize) {
    guard !covers(camera, view) else { return }
    asked = (camera, view)
    let padded = ViewSize(
      width: min(view.width + 2 * Self.margin, Self.largestSide),
      height: min(view.height + 2 * Self.margin, Self.largestSide))
    request.run {
      try await source.markers(in: camera.bounds(in: padded), at: camera.level)
    } then: { [weak self] result in
      guard let self else { return }
      switch result {
      case .success(let markers):
        failure = nil
        show(markers, under: camera)
      case .failure(let error):
        (failure, asked) = (error.message, nil)
      }
    }
  }

  private func covers(_ camera: Camera, _ view: ViewSize) -> Bool {
    guard let asked, asked.view == view, asked.camera.level == camera.level else { return false }
    let pan = Camera.offset(from: asked.camera.center, to: camera.center, atZoom: asked.camera.zoom)
    let growth = max(0, asked.camera.zoom - camera.zoom) * max(view.width, view.height) / 2
    return max(abs(pan.x), abs(pan.y)) + growth <= Self.margin / 2
  }

  private func show(_ markers: [StayMarker], under camera: Camera) {
    let old = pins.filter { !$0.isLeaving }
    let oldMarkers = old.map(\.marker)
    let oldLevel = shownLevel ?? camera.level
    shownLevel = camera.level
    guard markers != oldMarkers else { return }

    let change = MarkerTransition(from: oldMarkers, at: oldLevel, to: markers, at: camera.level)
    let offsets = Dictionary(old.map { ($0.id, $0.splitOffset) }) { first, _ in first }
    let leaving = old.compactMap { pin in
      change.merges[pin.id].map { parent in
        var pin = pin
        pin.mergeOffset = Pin.Offset(from: pin.marker, to: parent, atZoom: camera.zoom)
        return pin
      }
    }
    pins =
      leaving
      + markers.map { marker in
        let split = change.splits[marker.id].map {
          Pin.Offset(from: marker, to: $0, atZoom: camera.zoom)
        }
        return Pin(
          marker: marker, currency: currency, splitOffset: offsets[marker.id] ?? split ?? .zero)
      }
    guard !leaving.isEmpty else { return merging.cancel() }
    merging.run { [sleep, time = Self.mergeTime] in
      try await sleep(time)
    } then: { [weak self] _ in
      self?.pins.removeAll(where: \.isLeaving)
    }
  }
}
