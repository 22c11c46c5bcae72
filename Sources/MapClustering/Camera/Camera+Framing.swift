extension Camera {
  /// The closest that framing goes: a neighbourhood.
  private static let neighbourhoodZoom = 15.0

  /// The camera that centres a box in the uncovered part of a view, with room for whole markers on
  /// its edges. It goes no closer than zoom 15, a neighbourhood, and no further out than 0.
  ///
  /// - Returns: `nil` if the insets leave nothing of the view, as before layout.
  public static func framing(
    _ box: BoundingBox, in view: ViewSize, insets: ViewInsets = .zero,
    footprint: Footprint = .standard
  ) -> Camera? {
    fitting(box, in: view, insets: insets, footprint: footprint, zooms: 0...neighbourhoodZoom)
  }

  /// The camera that frames the narrowest box round the coordinates. O(n).
  ///
  /// - Returns: `nil` if there are no coordinates or the insets leave nothing of the view.
  public static func framing(
    _ coordinates: some Sequence<Coordinate>, in view: ViewSize, insets: ViewInsets = .zero,
    footprint: Footprint = .standard
  ) -> Camera? {
    BoundingBox(enclosing: coordinates).flatMap {
      framing($0, in: view, insets: insets, footprint: footprint)
    }
  }

  /// The camera after a tap on a cluster: it frames the cluster's bounds, at least one level deeper
  /// than `level` and at most at the deepest.
  ///
  /// - Returns: `nil` if the insets leave nothing of the view.
  public static func opening(
    _ clusterBounds: BoundingBox, from level: ZoomLevel, in view: ViewSize,
    insets: ViewInsets = .zero, footprint: Footprint = .standard
  ) -> Camera? {
    let deepest = Double(ZoomLevel.deepest.value)
    let zooms = min(Double(level.value + 1), deepest)...deepest
    return fitting(clusterBounds, in: view, insets: insets, footprint: footprint, zooms: zooms)
  }

  private static func fitting(
    _ box: BoundingBox, in view: ViewSize, insets: ViewInsets, footprint: Footprint,
    zooms: ClosedRange<Double>
  ) -> Camera? {
    let uncovered = view.inset(by: insets)
    guard uncovered.hasArea else { return nil }
    let room = ViewSize(
      width: max(1, uncovered.width - footprint.width),
      height: max(1, uncovered.height - footprint.height))
    let zoom = zoom(fitting: box, in: room).clamped(to: zooms)
    let world = MercatorPoint.worldWidth(atZoom: zoom)
    var middle = box.middle
    middle.x += (insets.right - insets.left) / 2 / world
    middle.y += (insets.bottom - insets.top) / 2 / world
    return Camera(center: middle.coordinate, zoom: zoom)
  }
}
