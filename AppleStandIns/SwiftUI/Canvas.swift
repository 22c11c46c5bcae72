public struct Path: Equatable, Sendable {
  public init()
  public init(_ rect: CGRect)
  public init(
    roundedRect rect: CGRect, cornerRadius: CGFloat, style: RoundedCornerStyle = .continuous)
  public init(ellipseIn rect: CGRect)
  public init(_ callback: (inout Path) -> Void)
  public mutating func move(to end: CGPoint)
  public mutating func addLine(to end: CGPoint)
  public mutating func addCurve(to end: CGPoint, control1: CGPoint, control2: CGPoint)
  public mutating func closeSubpath()
}

extension Path: Shape {
  public typealias Body = _ShapeView<Path, ForegroundStyle>
}

public struct GraphicsContext {
  public struct GradientOptions: Sendable {
    public init()
  }
  public struct Shading: Sendable {
    public static func color(_ color: Color) -> Shading
    public static func linearGradient(
      _ gradient: Gradient, startPoint: CGPoint, endPoint: CGPoint,
      options: GradientOptions = GradientOptions()
    ) -> Shading
  }
  public mutating func scaleBy(x: CGFloat, y: CGFloat)
  public mutating func translateBy(x: CGFloat, y: CGFloat)
  public func fill(_ path: Path, with shading: Shading, style: FillStyle = FillStyle())
  public func stroke(_ path: Path, with shading: Shading, style: StrokeStyle)
  public func stroke(_ path: Path, with shading: Shading, lineWidth: CGFloat = 1)
}

public enum ColorRenderingMode: Hashable, Sendable {
  case nonLinear, linear, extendedLinear
}

@MainActor @preconcurrency public struct Canvas<Symbols: View>: View {
  public typealias Body = Never
  nonisolated public init(
    opaque: Bool = false, colorMode: ColorRenderingMode = .nonLinear,
    rendersAsynchronously: Bool = false, renderer: @escaping (inout GraphicsContext, CGSize) -> Void
  ) where Symbols == EmptyView
}
