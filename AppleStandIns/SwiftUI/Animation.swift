public struct Animation: Hashable, Sendable {
  public static var `default`: Animation { get }
  public static var linear: Animation { get }
  public static var easeIn: Animation { get }
  public static var easeOut: Animation { get }
  public static var easeInOut: Animation { get }
  public static var spring: Animation { get }
  public static var smooth: Animation { get }
  public static var snappy: Animation { get }
  public static var bouncy: Animation { get }
  public static func easeOut(duration: TimeInterval) -> Animation
  public static func easeInOut(duration: TimeInterval) -> Animation
  public static func spring(
    duration: TimeInterval = 0.5, bounce: Double = 0, blendDuration: Double = 0
  ) -> Animation
  public static func smooth(duration: TimeInterval = 0.5, extraBounce: Double = 0) -> Animation
  public static func snappy(duration: TimeInterval = 0.5, extraBounce: Double = 0) -> Animation
  public func delay(_ delay: TimeInterval) -> Animation
  public func repeatForever(autoreverses: Bool = true) -> Animation
}

public struct Transaction {
  public init()
  public init(animation: Animation?)
}

public func withAnimation<Result>(_ animation: Animation? = .default, _ body: () throws -> Result)
  rethrows -> Result

public struct AnyTransition {
  public static var identity: AnyTransition { get }
  public static var opacity: AnyTransition { get }
  public static var scale: AnyTransition { get }
  public static var slide: AnyTransition { get }
  public static func move(edge: Edge) -> AnyTransition
  public static func scale(scale: CGFloat, anchor: UnitPoint = .center) -> AnyTransition
  public func combined(with other: AnyTransition) -> AnyTransition
}

public struct ContentTransition: Equatable, Sendable {
  public static var identity: ContentTransition { get }
  public static var opacity: ContentTransition { get }
  public static var interpolate: ContentTransition { get }
  public static func numericText(countsDown: Bool = false) -> ContentTransition
  public static func numericText(value: Double) -> ContentTransition
}

public struct SensoryFeedback: Equatable, Sendable {
  public static var success: SensoryFeedback { get }
  public static var warning: SensoryFeedback { get }
  public static var error: SensoryFeedback { get }
  public static var selection: SensoryFeedback { get }
  public static var impact: SensoryFeedback { get }
}

extension View {
  nonisolated public func animation<V: Equatable>(_ animation: Animation?, value: V) -> some View
  nonisolated public func transition(_ t: AnyTransition) -> some View
  nonisolated public func contentTransition(_ transition: ContentTransition) -> some View
  nonisolated public func sensoryFeedback<T: Equatable>(_ feedback: SensoryFeedback, trigger: T)
    -> some View
}
