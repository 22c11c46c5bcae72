/// CoreTransferable's protocol, which SwiftUI re-exports.
public protocol Transferable {}

extension URL: Transferable {}
extension Never: Transferable {}

@MainActor @preconcurrency
public struct ShareLink<
  Data: RandomAccessCollection, PreviewImage: Transferable, PreviewIcon: Transferable, Label: View
>: View where Data.Element: Transferable {
  public typealias Body = Never
}

extension ShareLink where PreviewImage == Never, PreviewIcon == Never {
  nonisolated public init(
    item: URL, subject: Text? = nil, message: Text? = nil, @ViewBuilder label: () -> Label)
  where Data == CollectionOfOne<URL>
}
