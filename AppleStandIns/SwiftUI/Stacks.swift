@MainActor @preconcurrency public struct HStack<Content: View>: View {
  public typealias Body = Never
  nonisolated public init(
    alignment: VerticalAlignment = .center, spacing: CGFloat? = nil,
    @ViewBuilder content: () -> Content)
}

@MainActor @preconcurrency public struct VStack<Content: View>: View {
  public typealias Body = Never
  nonisolated public init(
    alignment: HorizontalAlignment = .center, spacing: CGFloat? = nil,
    @ViewBuilder content: () -> Content)
}

@MainActor @preconcurrency public struct ZStack<Content: View>: View {
  public typealias Body = Never
  nonisolated public init(alignment: Alignment = .center, @ViewBuilder content: () -> Content)
}

public struct PinnedScrollableViews: Sendable {
  public init()
}

@MainActor @preconcurrency public struct LazyHStack<Content: View>: View {
  public typealias Body = Never
  nonisolated public init(
    alignment: VerticalAlignment = .center, spacing: CGFloat? = nil,
    pinnedViews: PinnedScrollableViews = .init(), @ViewBuilder content: () -> Content)
}

@MainActor @preconcurrency public struct LazyVStack<Content: View>: View {
  public typealias Body = Never
  nonisolated public init(
    alignment: HorizontalAlignment = .center, spacing: CGFloat? = nil,
    pinnedViews: PinnedScrollableViews = .init(), @ViewBuilder content: () -> Content)
}

public struct GridItem: Sendable {
  public enum Size: Sendable {
    case fixed(CGFloat)
    case flexible(minimum: CGFloat = 10, maximum: CGFloat = .infinity)
    case adaptive(minimum: CGFloat, maximum: CGFloat = .infinity)
  }
  public init(_ size: Size = .flexible(), spacing: CGFloat? = nil, alignment: Alignment? = nil)
}

@MainActor @preconcurrency public struct LazyVGrid<Content: View>: View {
  public typealias Body = Never
  nonisolated public init(
    columns: [GridItem], alignment: HorizontalAlignment = .center, spacing: CGFloat? = nil,
    pinnedViews: PinnedScrollableViews = .init(), @ViewBuilder content: () -> Content)
}

@MainActor @preconcurrency public struct ViewThatFits<Content: View>: View {
  public typealias Body = Never
  nonisolated public init(
    in axes: Axis.Set = [.horizontal, .vertical], @ViewBuilder content: () -> Content)
}

@MainActor @preconcurrency public struct Spacer: View {
  public typealias Body = Never
  nonisolated public init(minLength: CGFloat? = nil)
}

@MainActor @preconcurrency public struct Divider: View {
  public typealias Body = Never
  nonisolated public init()
}

@available(*, unavailable) extension VStack: Sendable {}
@available(*, unavailable) extension ZStack: Sendable {}
