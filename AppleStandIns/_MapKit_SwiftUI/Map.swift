@MainActor @preconcurrency
public struct MapContentView<SelectionValue: Hashable, Content: MapContent>: View {
  public typealias Body = Never
}

@MainActor @preconcurrency public struct Map<Content: View>: View {
  public typealias Body = Never
  @MainActor public init<C: MapContent>(
    position: Binding<MapCameraPosition>, bounds: MapCameraBounds? = nil,
    interactionModes: MapInteractionModes = .all, scope: Namespace.ID? = nil,
    @MapContentBuilder content: () -> C) where Content == MapContentView<Never, C>
  @MainActor public init<C: MapContent>(
    initialPosition: MapCameraPosition, bounds: MapCameraBounds? = nil,
    interactionModes: MapInteractionModes = .all, scope: Namespace.ID? = nil,
    @MapContentBuilder content: () -> C) where Content == MapContentView<Never, C>
  @_disfavoredOverload @MainActor public init<SelectedValue: Hashable, C: MapContent>(
    position: Binding<MapCameraPosition>, bounds: MapCameraBounds? = nil,
    interactionModes: MapInteractionModes = .all, selection: Binding<SelectedValue?>,
    scope: Namespace.ID? = nil, @MapContentBuilder content: () -> C)
  where Content == MapContentView<SelectedValue, C>
}

public struct MapInteractionModes: OptionSet {
  public typealias RawValue = Int
  public typealias Element = MapInteractionModes
  public typealias ArrayLiteralElement = MapInteractionModes
  public static var pan: MapInteractionModes { get }
  public static var zoom: MapInteractionModes { get }
  public static var all: MapInteractionModes { get }
}

public struct PointOfInterestCategories {
  public static var all: PointOfInterestCategories { get }
  public static var excludingAll: PointOfInterestCategories { get }
}

public struct MapStyle {
  public struct Elevation {
    public static var automatic: Elevation { get }
    public static var flat: Elevation { get }
  }
  public struct StandardEmphasis {
    public static var automatic: StandardEmphasis { get }
    public static var muted: StandardEmphasis { get }
  }
  public static var standard: MapStyle { get }
  public static func standard(
    elevation: Elevation = .automatic, emphasis: StandardEmphasis = .automatic,
    pointsOfInterest: PointOfInterestCategories = .all, showsTraffic: Bool = false
  ) -> MapStyle
}

@MainActor @preconcurrency public struct MapScaleView: View {
  public typealias Body = Never
  @MainActor public init(anchorEdge: HorizontalEdge = .leading, scope: Namespace.ID? = nil)
}

#if os(macOS)
  @MainActor @preconcurrency public struct MapZoomStepper: View {
    public typealias Body = Never
    @MainActor public init(scope: Namespace.ID? = nil)
  }

#endif
extension View {
  @MainActor @preconcurrency public func mapStyle(_ value: MapStyle) -> some View
  @MainActor @preconcurrency public func mapControls(@ViewBuilder _ content: () -> some View)
    -> some View
}
