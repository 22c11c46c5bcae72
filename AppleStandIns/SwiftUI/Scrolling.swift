@MainActor @preconcurrency public struct ScrollView<Content: View>: View {
  public typealias Body = Never
  nonisolated public init(_ axes: Axis.Set = .vertical, @ViewBuilder content: () -> Content)
  nonisolated public init(
    _ axes: Axis.Set = .vertical, showsIndicators: Bool = true, @ViewBuilder content: () -> Content)
}

public struct ScrollIndicatorVisibility {
  public static var automatic: ScrollIndicatorVisibility { get }
  public static var hidden: ScrollIndicatorVisibility { get }
  public static var never: ScrollIndicatorVisibility { get }
}

public struct ScrollDismissesKeyboardMode: Sendable {
  public static var automatic: ScrollDismissesKeyboardMode { get }
  public static var immediately: ScrollDismissesKeyboardMode { get }
  public static var never: ScrollDismissesKeyboardMode { get }
}

public protocol ScrollTargetBehavior {}

public struct PagingScrollTargetBehavior: ScrollTargetBehavior {}
extension ScrollTargetBehavior where Self == PagingScrollTargetBehavior {
  public static var paging: PagingScrollTargetBehavior { get }
}

extension View {
  nonisolated public func scrollIndicators(
    _ visibility: ScrollIndicatorVisibility, axes: Axis.Set = [.vertical, .horizontal]
  ) -> some View
  nonisolated public func scrollTargetLayout(isEnabled: Bool = true) -> some View
  nonisolated public func scrollTargetBehavior(_ behavior: some ScrollTargetBehavior) -> some View
  nonisolated public func scrollPosition(id: Binding<(some Hashable)?>, anchor: UnitPoint? = nil)
    -> some View
  nonisolated public func scrollDismissesKeyboard(_ mode: ScrollDismissesKeyboardMode) -> some View
}
