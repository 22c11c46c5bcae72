// swift-format-ignore-file: AmbiguousTrailingClosureOverload

@MainActor @preconcurrency public protocol ToolbarContent {
  associatedtype Body: ToolbarContent
  @ToolbarContentBuilder var body: Body { get }
}

extension Never: ToolbarContent {}

@resultBuilder public struct ToolbarContentBuilder {
  public static func buildExpression<C: ToolbarContent>(_ content: C) -> C
  public static func buildBlock<C: ToolbarContent>(_ content: C) -> some ToolbarContent
  public static func buildBlock<C0: ToolbarContent, C1: ToolbarContent>(_ c0: C0, _ c1: C1)
    -> some ToolbarContent
  public static func buildBlock<C0: ToolbarContent, C1: ToolbarContent, C2: ToolbarContent>(
    _ c0: C0, _ c1: C1, _ c2: C2
  ) -> some ToolbarContent
}

public struct ToolbarItemPlacement {
  public static var automatic: ToolbarItemPlacement { get }
  public static var principal: ToolbarItemPlacement { get }
  public static var status: ToolbarItemPlacement { get }
  public static var cancellationAction: ToolbarItemPlacement { get }
}

@MainActor @preconcurrency public struct ToolbarItem<ID, Content: View>: ToolbarContent {
  public typealias Body = Never
  nonisolated public init(
    placement: ToolbarItemPlacement = .automatic, @ViewBuilder content: () -> Content)
  where ID == Void
}

public struct ToolbarPlacement {
  public static var automatic: ToolbarPlacement { get }
  #if os(iOS)
    public static var navigationBar: ToolbarPlacement { get }
    public static var tabBar: ToolbarPlacement { get }
  #endif
}

public struct ToolbarTitleDisplayMode {
  public static var automatic: ToolbarTitleDisplayMode { get }
  public static var inline: ToolbarTitleDisplayMode { get }
}

extension View {
  @_disfavoredOverload nonisolated public func toolbar<Content: View>(
    @ViewBuilder content: () -> Content
  ) -> some View
  nonisolated public func toolbar<Content: ToolbarContent>(
    @ToolbarContentBuilder content: () -> Content
  ) -> some View
  nonisolated public func toolbar(_ visibility: Visibility, for bars: ToolbarPlacement...)
    -> some View
  nonisolated public func toolbarTitleDisplayMode(_ mode: ToolbarTitleDisplayMode) -> some View
}
