public struct Image: Equatable, Sendable {
  public enum Scale: Hashable, Sendable {
    case small, medium, large
  }
  public enum ResizingMode: Sendable {
    case tile, stretch
  }
  public init(systemName: String)
  public func resizable(capInsets: EdgeInsets = EdgeInsets(), resizingMode: ResizingMode = .stretch)
    -> Image
}

extension Image: View {
  public typealias Body = Never
}

public enum AsyncImagePhase: Sendable {
  case empty
  case success(Image)
  case failure(any Error)
  public var image: Image? { get }
  public var error: (any Error)? { get }
}

@MainActor @preconcurrency public struct AsyncImage<Content: View>: View {
  public typealias Body = Never
  nonisolated public init<I: View, P: View>(
    url: URL?, scale: CGFloat = 1, @ViewBuilder content: @escaping (Image) -> I,
    @ViewBuilder placeholder: @escaping () -> P) where Content == _ConditionalContent<I, P>
  nonisolated public init(
    url: URL?, scale: CGFloat = 1, transaction: Transaction = Transaction(),
    @ViewBuilder content: @escaping (AsyncImagePhase) -> Content)
}

public struct SymbolRenderingMode: Sendable {
  public static var monochrome: SymbolRenderingMode { get }
  public static var multicolor: SymbolRenderingMode { get }
  public static var hierarchical: SymbolRenderingMode { get }
  public static var palette: SymbolRenderingMode { get }
}

public struct SymbolVariants: Hashable, Sendable {
  public static var none: SymbolVariants { get }
  public static var fill: SymbolVariants { get }
  public static var circle: SymbolVariants { get }
}

extension View {
  nonisolated public func imageScale(_ scale: Image.Scale) -> some View
  nonisolated public func symbolRenderingMode(_ mode: SymbolRenderingMode?) -> some View
  nonisolated public func symbolVariant(_ variant: SymbolVariants) -> some View
}
