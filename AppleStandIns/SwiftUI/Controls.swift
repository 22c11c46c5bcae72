@MainActor @preconcurrency public struct Stepper<Label: View>: View {
  public typealias Body = Never
  nonisolated public init<V: Strideable>(
    value: Binding<V>, in bounds: ClosedRange<V>, step: V.Stride = 1,
    @ViewBuilder label: () -> Label, onEditingChanged: @escaping (Bool) -> Void = { _ in })
  @_disfavoredOverload nonisolated public init<V: Strideable>(
    value: Binding<V>, in bounds: ClosedRange<V>, step: V.Stride = 1,
    onEditingChanged: @escaping (Bool) -> Void = { _ in }, @ViewBuilder label: () -> Label)
  nonisolated public init<V: Strideable>(
    _ titleKey: LocalizedStringKey, value: Binding<V>, in bounds: ClosedRange<V>,
    step: V.Stride = 1, onEditingChanged: @escaping (Bool) -> Void = { _ in }) where Label == Text
  @_disfavoredOverload nonisolated public init<V: Strideable>(
    _ title: some StringProtocol, value: Binding<V>, in bounds: ClosedRange<V>, step: V.Stride = 1,
    onEditingChanged: @escaping (Bool) -> Void = { _ in }) where Label == Text
}

@MainActor @preconcurrency public struct Slider<Label: View, ValueLabel: View>: View {
  public typealias Body = Never
  nonisolated public init<V: BinaryFloatingPoint>(
    value: Binding<V>, in bounds: ClosedRange<V> = 0...1,
    onEditingChanged: @escaping (Bool) -> Void = { _ in })
  where V.Stride: BinaryFloatingPoint, Label == EmptyView, ValueLabel == EmptyView
  nonisolated public init<V: BinaryFloatingPoint>(
    value: Binding<V>, in bounds: ClosedRange<V>, step: V.Stride = 1,
    onEditingChanged: @escaping (Bool) -> Void = { _ in })
  where V.Stride: BinaryFloatingPoint, Label == EmptyView, ValueLabel == EmptyView
  nonisolated public init<V: BinaryFloatingPoint>(
    value: Binding<V>, in bounds: ClosedRange<V> = 0...1, @ViewBuilder label: () -> Label,
    onEditingChanged: @escaping (Bool) -> Void = { _ in })
  where V.Stride: BinaryFloatingPoint, ValueLabel == EmptyView
  nonisolated public init<V: BinaryFloatingPoint>(
    value: Binding<V>, in bounds: ClosedRange<V>, step: V.Stride = 1,
    @ViewBuilder label: () -> Label, onEditingChanged: @escaping (Bool) -> Void = { _ in })
  where V.Stride: BinaryFloatingPoint, ValueLabel == EmptyView
}

@MainActor @preconcurrency
public struct Picker<Label: View, SelectionValue: Hashable, Content: View>: View {
  public typealias Body = Never
  nonisolated public init(
    selection: Binding<SelectionValue>, @ViewBuilder content: () -> Content,
    @ViewBuilder label: () -> Label)
  nonisolated public init(
    _ titleKey: LocalizedStringKey, selection: Binding<SelectionValue>,
    @ViewBuilder content: () -> Content) where Label == Text
  @_disfavoredOverload nonisolated public init(
    _ title: some StringProtocol, selection: Binding<SelectionValue>,
    @ViewBuilder content: () -> Content) where Label == Text
}

public protocol PickerStyle {}

public struct SegmentedPickerStyle: PickerStyle {}
extension PickerStyle where Self == SegmentedPickerStyle {
  public static var segmented: SegmentedPickerStyle { get }
}

public struct InlinePickerStyle: PickerStyle {}
extension PickerStyle where Self == InlinePickerStyle {
  public static var inline: InlinePickerStyle { get }
}

@MainActor @preconcurrency public struct ProgressView<Label: View, CurrentValueLabel: View>: View {
  public typealias Body = Never
  nonisolated public init() where Label == EmptyView, CurrentValueLabel == EmptyView
  nonisolated public init(_ titleKey: LocalizedStringKey)
  where Label == Text, CurrentValueLabel == EmptyView
  @_disfavoredOverload nonisolated public init(_ title: some StringProtocol)
  where Label == Text, CurrentValueLabel == EmptyView
}

@MainActor @preconcurrency
public struct ContentUnavailableView<Label: View, Description: View, Actions: View>: View {
  public typealias Body = Never
  nonisolated public init(
    @ViewBuilder label: () -> Label, @ViewBuilder description: () -> Description = { EmptyView() },
    @ViewBuilder actions: () -> Actions = { EmptyView() })
  nonisolated public init(
    _ titleKey: LocalizedStringKey, systemImage name: String, description: Text? = nil)
  where Label == SwiftUI.Label<Text, Image>, Description == Text?, Actions == EmptyView
  @_disfavoredOverload nonisolated public init(
    _ title: some StringProtocol, systemImage name: String, description: Text? = nil)
  where Label == SwiftUI.Label<Text, Image>, Description == Text?, Actions == EmptyView
}

extension View {
  nonisolated public func pickerStyle<S: PickerStyle>(_ style: S) -> some View
  nonisolated public func labelsHidden() -> some View
}
