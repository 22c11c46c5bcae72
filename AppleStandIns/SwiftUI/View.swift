@_exported import CoreGraphics
@_exported import Observation

@MainActor @preconcurrency public protocol View {
  associatedtype Body: View
  @ViewBuilder var body: Body { get }
}

extension Never: View {
  public typealias Body = Never
  public var body: Never { get }
}

extension Optional: View where Wrapped: View {
  public typealias Body = Never
}

@MainActor @preconcurrency public struct EmptyView: View {
  public typealias Body = Never
  nonisolated public init()
}

@MainActor @preconcurrency public struct TupleView<T>: View {
  public typealias Body = Never
}

public struct _ConditionalContent<TrueContent, FalseContent> {}

extension _ConditionalContent: View where TrueContent: View, FalseContent: View {
  public typealias Body = Never
}

@resultBuilder public struct ViewBuilder {
  public static func buildExpression<C: View>(_ content: C) -> C
  public static func buildBlock() -> EmptyView
  public static func buildBlock<C: View>(_ content: C) -> C
  public static func buildBlock<each C: View>(_ content: repeat each C) -> TupleView<
    (repeat each C)
  >
  public static func buildIf<C: View>(_ content: C?) -> C?
  public static func buildEither<A: View, B: View>(first: A) -> _ConditionalContent<A, B>
  public static func buildEither<A: View, B: View>(second: B) -> _ConditionalContent<A, B>
}

public struct Group<Content> {}

extension Group {
  public typealias Body = Never
}

extension Group: View where Content: View {
  nonisolated public init(@ViewBuilder content: () -> Content)
}

public struct ForEach<Data: RandomAccessCollection, ID: Hashable, Content> {}

extension ForEach: View where Content: View {
  public typealias Body = Never
}

extension ForEach where Content: View {
  nonisolated public init(_ data: Data, @ViewBuilder content: @escaping (Data.Element) -> Content)
  where ID == Data.Element.ID, Data.Element: Identifiable
  nonisolated public init(
    _ data: Data, id: KeyPath<Data.Element, ID>,
    @ViewBuilder content: @escaping (Data.Element) -> Content)
  nonisolated public init(_ data: Range<Int>, @ViewBuilder content: @escaping (Int) -> Content)
  where Data == Range<Int>, ID == Int
}

@MainActor @preconcurrency public struct _ViewModifier_Content<Modifier: ViewModifier>: View {
  public typealias Body = Never
}

@MainActor @preconcurrency public protocol ViewModifier {
  associatedtype Body: View
  typealias Content = _ViewModifier_Content<Self>
  @ViewBuilder func body(content: Content) -> Body
}

public struct ModifiedContent<Content, Modifier> {}

extension ModifiedContent: View where Content: View, Modifier: ViewModifier {
  public typealias Body = Never
}

@frozen public enum Visibility: Hashable, Sendable {
  case automatic, visible, hidden
}

extension View {
  nonisolated public func modifier<T>(_ modifier: T) -> ModifiedContent<Self, T>
  nonisolated public func id<ID: Hashable>(_ id: ID) -> some View
  nonisolated public func tag<V: Hashable>(_ tag: V, includeOptional: Bool = true) -> some View
}
