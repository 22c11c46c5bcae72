// A second global actor cancels the one that View would pass on, so a shape is nonisolated.
@globalActor public actor _OtherActor {
  public static let shared: _OtherActor
  public typealias ActorType = _OtherActor
}

@_OtherActor public protocol _RemoveGlobalActorIsolation {}

public protocol Shape: Sendable, View, _RemoveGlobalActorIsolation {
  nonisolated func path(in rect: CGRect) -> Path
}

@MainActor @preconcurrency public struct _ShapeView<Content: Shape, Style: ShapeStyle>: View {
  public typealias Body = Never
}

extension Shape {
  @MainActor @preconcurrency public var body: _ShapeView<Self, ForegroundStyle> { get }
  nonisolated public func fill<S: ShapeStyle>(
    _ content: S = .foreground, style: FillStyle = FillStyle()
  ) -> _ShapeView<Self, S>
  @_disfavoredOverload nonisolated public func fill<S: ShapeStyle>(
    _ content: S, style: FillStyle = FillStyle()
  )
    -> some View
  nonisolated public func stroke<S: ShapeStyle>(_ content: S, lineWidth: CGFloat = 1) -> some View
  nonisolated public func stroke<S: ShapeStyle>(_ content: S, style: StrokeStyle) -> some View
}

public protocol InsettableShape: Shape {}

public struct FillStyle: Equatable, Sendable {
  public init(eoFill: Bool = false, antialiased: Bool = true)
}

public struct StrokeStyle: Equatable, Sendable {
  public init(
    lineWidth: CGFloat = 1, lineCap: CGLineCap = .butt, lineJoin: CGLineJoin = .miter,
    miterLimit: CGFloat = 10, dash: [CGFloat] = [], dashPhase: CGFloat = 0)
}

public enum RoundedCornerStyle: Hashable, Sendable {
  case circular, continuous
}

public struct Rectangle {
  public init()
}

public struct Circle {
  public init()
}

public struct Capsule {
  public init(style: RoundedCornerStyle = .continuous)
}

public struct RoundedRectangle {
  public init(cornerRadius: CGFloat, style: RoundedCornerStyle = .continuous)
}

extension Rectangle: InsettableShape, Sendable {
  public typealias Body = _ShapeView<Rectangle, ForegroundStyle>
}

extension Circle: InsettableShape, Sendable {
  public typealias Body = _ShapeView<Circle, ForegroundStyle>
}

extension Capsule: InsettableShape, Sendable {
  public typealias Body = _ShapeView<Capsule, ForegroundStyle>
}

extension RoundedRectangle: InsettableShape, Sendable {
  public typealias Body = _ShapeView<RoundedRectangle, ForegroundStyle>
}

extension Shape where Self == Rectangle {
  public static var rect: Rectangle { get }
}

extension Shape where Self == RoundedRectangle {
  public static func rect(cornerRadius: CGFloat, style: RoundedCornerStyle = .continuous) -> Self
}
