@MainActor @preconcurrency public protocol App {
  associatedtype Body: Scene
  @SceneBuilder var body: Body { get }
  init()
}

extension App {
  public static func main()
}

@MainActor @preconcurrency public protocol Scene {
  associatedtype Body: Scene
  @SceneBuilder var body: Body { get }
}

extension Never: Scene {}

@resultBuilder public struct SceneBuilder {
  public static func buildExpression<C: Scene>(_ content: C) -> C
  public static func buildBlock<C: Scene>(_ content: C) -> C
  public static func buildBlock<C0: Scene, C1: Scene>(_ c0: C0, _ c1: C1) -> some Scene
}

@MainActor @preconcurrency public struct WindowGroup<Content: View>: Scene {
  public typealias Body = Never
  nonisolated public init(@ViewBuilder makeContent: @escaping () -> Content)
}

extension Scene {
  nonisolated public func defaultSize(width: CGFloat, height: CGFloat) -> some Scene
}
