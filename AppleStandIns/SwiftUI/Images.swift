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

extension View {
  nonisolated public func imageScale(_ scale: Image.Scale) -> some View
}
