public struct LocalizedStringKey: Equatable, ExpressibleByStringInterpolation {
  public typealias StringLiteralType = String
  public typealias ExtendedGraphemeClusterLiteralType = String
  public typealias UnicodeScalarLiteralType = String
  public init(_ value: String)
  public init(stringLiteral value: String)
  public init(stringInterpolation: StringInterpolation)
  public struct StringInterpolation: StringInterpolationProtocol {
    public typealias StringLiteralType = String
    public init(literalCapacity: Int, interpolationCount: Int)
    public mutating func appendLiteral(_ literal: String)
    public mutating func appendInterpolation(_ string: String)
    public mutating func appendInterpolation<T: _FormatSpecifiable>(_ value: T)
    public mutating func appendInterpolation(_ text: Text)
    public mutating func appendInterpolation(_ image: Image)
    public mutating func appendInterpolation<F: FormatStyle>(_ input: F.FormatInput, format: F)
    where F.FormatInput: Equatable, F.FormatOutput == String
  }
}

public protocol _FormatSpecifiable: Equatable {}

extension Int: _FormatSpecifiable {}

extension Double: _FormatSpecifiable {}

public struct Text: Equatable, Sendable {
  public struct LineStyle: Hashable, Sendable {
    public struct Pattern: Sendable {
      public static var solid: Pattern { get }
    }
  }
  public init(_ key: LocalizedStringKey)
  @_disfavoredOverload public init<S: StringProtocol>(_ content: S)
  public init(verbatim content: String)
  public init(_ image: Image)
  public init<F: FormatStyle>(_ input: F.FormatInput, format: F)
  where F.FormatInput: Equatable, F.FormatOutput == String
  public func font(_ font: Font?) -> Text
  public func bold() -> Text
  public func bold(_ isActive: Bool) -> Text
  public func monospacedDigit() -> Text
  public func foregroundStyle<S: ShapeStyle>(_ style: S) -> Text
  public func strikethrough(_ isActive: Bool = true, color: Color? = nil) -> Text
}

extension Text: View {
  public typealias Body = Never
}

public struct Font: Hashable, Sendable {
  public enum TextStyle: Hashable, Sendable {
    case largeTitle, title, title2, title3, headline, subheadline, body, callout, footnote, caption,
      caption2
  }
  public enum Design: Hashable, Sendable {
    case `default`, serif, rounded, monospaced
  }
  public struct Weight: Hashable, Sendable {
    public static var light: Weight { get }
    public static var regular: Weight { get }
    public static var medium: Weight { get }
    public static var semibold: Weight { get }
    public static var bold: Weight { get }
  }
  public static var title: Font { get }
  public static var title2: Font { get }
  public static var title3: Font { get }
  public static var headline: Font { get }
  public static var subheadline: Font { get }
  public static var body: Font { get }
  public static var footnote: Font { get }
  public static var caption: Font { get }
  public static func system(size: CGFloat, weight: Weight? = nil, design: Design? = nil) -> Font
  @_disfavoredOverload public static func system(
    size: CGFloat, weight: Weight = .regular, design: Design = .default
  ) -> Font
  public static func system(_ style: TextStyle, design: Design? = nil, weight: Weight? = nil)
    -> Font
  public func weight(_ weight: Weight) -> Font
  public func bold() -> Font
  public func monospacedDigit() -> Font
}

@frozen public enum TextAlignment: Hashable, Sendable {
  case leading, center, trailing
}

@MainActor @preconcurrency public struct Label<Title: View, Icon: View>: View {
  public typealias Body = Never
  nonisolated public init(@ViewBuilder title: () -> Title, @ViewBuilder icon: () -> Icon)
  nonisolated public init(_ titleKey: LocalizedStringKey, systemImage name: String)
  where Title == Text, Icon == Image
  @_disfavoredOverload nonisolated public init(
    _ title: some StringProtocol, systemImage name: String) where Title == Text, Icon == Image
}

extension View {
  nonisolated public func font(_ font: Font?) -> some View
  nonisolated public func bold(_ isActive: Bool = true) -> some View
  nonisolated public func strikethrough(
    _ isActive: Bool = true, pattern: Text.LineStyle.Pattern = .solid, color: Color? = nil
  ) -> some View
  nonisolated public func monospacedDigit() -> some View
  nonisolated public func lineLimit(_ number: Int?) -> some View
  nonisolated public func lineLimit(_ limit: ClosedRange<Int>) -> some View
  nonisolated public func lineLimit(_ limit: PartialRangeFrom<Int>) -> some View
  nonisolated public func lineLimit(_ limit: PartialRangeThrough<Int>) -> some View
  nonisolated public func lineLimit(_ limit: Int, reservesSpace: Bool) -> some View
  nonisolated public func minimumScaleFactor(_ factor: CGFloat) -> some View
  nonisolated public func multilineTextAlignment(_ alignment: TextAlignment) -> some View
}
