public struct AccessibilityTraits: SetAlgebra, Sendable {
  public typealias Element = AccessibilityTraits
  public typealias ArrayLiteralElement = AccessibilityTraits
  public static var isButton: AccessibilityTraits { get }
  public static var isHeader: AccessibilityTraits { get }
  public static var isSelected: AccessibilityTraits { get }
  public static var isImage: AccessibilityTraits { get }
  public static var isLink: AccessibilityTraits { get }
  public static var isStaticText: AccessibilityTraits { get }
  public static var isToggle: AccessibilityTraits { get }
}

public struct AccessibilityChildBehavior: Hashable {
  public static var ignore: AccessibilityChildBehavior { get }
  public static var contain: AccessibilityChildBehavior { get }
  public static var combine: AccessibilityChildBehavior { get }
}

public enum AccessibilityAdjustmentDirection: Hashable, Sendable {
  case increment, decrement
}

public struct AccessibilityActionKind: Equatable, Sendable {
  public static var `default`: AccessibilityActionKind { get }
  public static var escape: AccessibilityActionKind { get }
}

extension View {
  nonisolated public func accessibilityLabel(_ label: Text) -> some View
  nonisolated public func accessibilityLabel(_ label: LocalizedStringKey) -> some View
  @_disfavoredOverload nonisolated public func accessibilityLabel(_ label: some StringProtocol)
    -> some View
  nonisolated public func accessibilityValue(_ value: Text) -> some View
  nonisolated public func accessibilityValue(_ value: LocalizedStringKey) -> some View
  @_disfavoredOverload nonisolated public func accessibilityValue(_ value: some StringProtocol)
    -> some View
  nonisolated public func accessibilityHint(_ hint: Text) -> some View
  nonisolated public func accessibilityHint(_ hint: LocalizedStringKey) -> some View
  @_disfavoredOverload nonisolated public func accessibilityHint(_ hint: some StringProtocol)
    -> some View
  nonisolated public func accessibilityIdentifier(_ identifier: String) -> some View
  nonisolated public func accessibilityHidden(_ hidden: Bool) -> some View
  nonisolated public func accessibilityAddTraits(_ traits: AccessibilityTraits) -> some View
  nonisolated public func accessibilityElement(children: AccessibilityChildBehavior = .ignore)
    -> some View
  nonisolated public func accessibilityAction(
    _ actionKind: AccessibilityActionKind = .default, _ handler: @escaping () -> Void
  ) -> some View
  nonisolated public func accessibilityAction(named name: Text, _ handler: @escaping () -> Void)
    -> some View
  nonisolated public func accessibilityAction(
    named name: LocalizedStringKey, _ handler: @escaping () -> Void
  ) -> some View
  @_disfavoredOverload nonisolated public func accessibilityAction(
    named name: some StringProtocol, _ handler: @escaping () -> Void
  ) -> some View
  nonisolated public func accessibilityAdjustableAction(
    _ handler: @escaping (AccessibilityAdjustmentDirection) -> Void
  ) -> some View
  nonisolated public func help(_ text: Text) -> some View
  nonisolated public func help(_ text: LocalizedStringKey) -> some View
  @_disfavoredOverload nonisolated public func help(_ text: some StringProtocol) -> some View
}
