public protocol ShapeStyle: Sendable {
  associatedtype Resolved: ShapeStyle = Never
  func resolve(in environment: EnvironmentValues) -> Resolved
}

extension Never: ShapeStyle {
  public typealias Resolved = Never
}

extension ShapeStyle where Resolved == Never {
  public func resolve(in environment: EnvironmentValues) -> Never
}

extension ShapeStyle {
  public func opacity(_ opacity: Double) -> some ShapeStyle
}

public struct Color: Hashable, ShapeStyle {
  public struct Resolved: Hashable, ShapeStyle {}
  public func resolve(in environment: EnvironmentValues) -> Resolved
  public enum RGBColorSpace: Hashable, Sendable {
    case sRGB, sRGBLinear, displayP3
  }
  public init(
    _ colorSpace: RGBColorSpace = .sRGB, red: Double, green: Double, blue: Double,
    opacity: Double = 1)
  public init(_ colorSpace: RGBColorSpace = .sRGB, white: Double, opacity: Double = 1)
  public static var clear: Color { get }
  public static var black: Color { get }
  public static var white: Color { get }
  public static var red: Color { get }
  public static var green: Color { get }
  public static var blue: Color { get }
  public func opacity(_ opacity: Double) -> Color
}

extension Color: View {
  public typealias Body = Never
}

extension ShapeStyle where Self == Color {
  public static var clear: Color { get }
  public static var black: Color { get }
  public static var white: Color { get }
  public static var red: Color { get }
  public static var green: Color { get }
  public static var blue: Color { get }
}

public struct Material: ShapeStyle {}

extension ShapeStyle where Self == Material {
  public static var regularMaterial: Material { get }
  public static var bar: Material { get }
}

public struct BackgroundStyle: ShapeStyle {}
extension ShapeStyle where Self == BackgroundStyle {
  public static var background: BackgroundStyle { get }
}

public struct ForegroundStyle: ShapeStyle {}
extension ShapeStyle where Self == ForegroundStyle {
  public static var foreground: ForegroundStyle { get }
}

public struct TintShapeStyle: ShapeStyle {}
extension ShapeStyle where Self == TintShapeStyle {
  public static var tint: TintShapeStyle { get }
}

public struct FillShapeStyle: ShapeStyle {}
extension ShapeStyle where Self == FillShapeStyle {
  public static var fill: FillShapeStyle { get }
}

public struct Gradient: Hashable, ShapeStyle {
  public init(colors: [Color])
}
