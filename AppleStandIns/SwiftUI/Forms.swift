@MainActor @preconcurrency public struct Form<Content: View>: View {
  public typealias Body = Never
  nonisolated public init(@ViewBuilder content: () -> Content)
}

@MainActor @preconcurrency public protocol FormStyle {}

public struct GroupedFormStyle: FormStyle {}
extension FormStyle where Self == GroupedFormStyle {
  public static var grouped: GroupedFormStyle { get }
}

public struct Section<Parent, Content, Footer> {}

extension Section: View where Parent: View, Content: View, Footer: View {
  public typealias Body = Never
}

extension Section where Parent: View, Content: View, Footer: View {
  nonisolated public init(
    @ViewBuilder content: () -> Content, @ViewBuilder header: () -> Parent,
    @ViewBuilder footer: () -> Footer)
  nonisolated public init(@ViewBuilder content: () -> Content, @ViewBuilder header: () -> Parent)
  where Footer == EmptyView
  nonisolated public init(@ViewBuilder content: () -> Content, @ViewBuilder footer: () -> Footer)
  where Parent == EmptyView
  nonisolated public init(@ViewBuilder content: () -> Content)
  where Parent == EmptyView, Footer == EmptyView
  nonisolated public init(_ titleKey: LocalizedStringKey, @ViewBuilder content: () -> Content)
  where Parent == Text, Footer == EmptyView
  @_disfavoredOverload nonisolated public init(
    _ title: some StringProtocol, @ViewBuilder content: () -> Content)
  where Parent == Text, Footer == EmptyView
}

public struct LabeledContent<Label, Content> {}

extension LabeledContent: View where Label: View, Content: View {
  public typealias Body = Never
}

extension LabeledContent where Label: View, Content: View {
  nonisolated public init(@ViewBuilder content: () -> Content, @ViewBuilder label: () -> Label)
  nonisolated public init(_ titleKey: LocalizedStringKey, @ViewBuilder content: () -> Content)
  where Label == Text
  @_disfavoredOverload nonisolated public init(
    _ title: some StringProtocol, @ViewBuilder content: () -> Content) where Label == Text
  nonisolated public init(_ titleKey: LocalizedStringKey, value: some StringProtocol)
  where Label == Text, Content == Text
  @_disfavoredOverload nonisolated public init(
    _ title: some StringProtocol, value: some StringProtocol) where Label == Text, Content == Text
}

extension View {
  nonisolated public func formStyle<S: FormStyle>(_ style: S) -> some View
}
