public struct AccessibilityTraits: SetAlgebra, Sendable {
  public typealias Element = AccessibilityTraits
  public typealias ArrayLiteralElement = AccessibilityTraits
  public static var isButton: AccessibilityTraits { get }
  public static var isHeader: AccessibilityTraits { get }
  public static var isSelected: AccessibilityTraits { get }
  public static var isImage: AccessibilityTraits { get }
}

public struct AccessibilityChildBehavior: Hashable {
  public static var ignore: AccessibilityChildBehavior { get }
  public static var contain: AccessibilityChildBehavior { get }
  public static var combine: AccessibilityChildBehavior { get }
}

@MainActor @preconcurrency public struct AccessibilityAttachmentModifier: ViewModifier {
  public typealias Body = Never
}

extension ModifiedContent where Modifier == AccessibilityAttachmentModifier {
  nonisolated public func accessibilityLabel(_ label: Text) -> ModifiedContent<Content, Modifier>
  nonisolated public func accessibilityValue(_ value: Text) -> ModifiedContent<Content, Modifier>
  nonisolated public func accessibilityHint(_ hint: Text) -> ModifiedContent<Content, Modifier>
  nonisolated public func accessibilityIdentifier(_ identifier: String) -> ModifiedContent<
    Content, Modifier
  >
  nonisolated public func accessibilityHidden(_ hidden: Bool) -> ModifiedContent<Content, Modifier>
  nonisolated public func accessibilityAddTraits(_ traits: AccessibilityTraits) -> ModifiedContent<
    Content, Modifier
  >
}

extension View {
  nonisolated public func accessibilityLabel(_ label: Text) -> ModifiedContent<
    Self, AccessibilityAttachmentModifier
  >
  nonisolated public func accessibilityLabel(_ label: LocalizedStringKey) -> ModifiedContent<
    Self, AccessibilityAttachmentModifier
  >
  @_disfavoredOverload nonisolated public func accessibilityLabel(_ label: some StringProtocol)
    -> ModifiedContent<Self, AccessibilityAttachmentModifier>
  nonisolated public func accessibilityValue(_ value: Text) -> ModifiedContent<
    Self, AccessibilityAttachmentModifier
  >
  nonisolated public func accessibilityValue(_ value: LocalizedStringKey) -> ModifiedContent<
    Self, AccessibilityAttachmentModifier
  >
  @_disfavoredOverload nonisolated public func accessibilityValue(_ value: some StringProtocol)
    -> ModifiedContent<Self, AccessibilityAttachmentModifier>
  nonisolated public func accessibilityHint(_ hint: Text) -> ModifiedContent<
    Self, AccessibilityAttachmentModifier
  >
  nonisolated public func accessibilityHint(_ hint: LocalizedStringKey) -> ModifiedContent<
    Self, AccessibilityAttachmentModifier
  >
  @_disfavoredOverload nonisolated public func accessibilityHint(_ hint: some StringProtocol)
    -> ModifiedContent<Self, AccessibilityAttachmentModifier>
  nonisolated public func accessibilityIdentifier(_ identifier: String) -> ModifiedContent<
    Self, AccessibilityAttachmentModifier
  >
  nonisolated public func accessibilityHidden(_ hidden: Bool) -> ModifiedContent<
    Self, AccessibilityAttachmentModifier
  >
  nonisolated public func accessibilityAddTraits(_ traits: AccessibilityTraits) -> ModifiedContent<
    Self, AccessibilityAttachmentModifier
  >
  nonisolated public func accessibilityElement(children: AccessibilityChildBehavior = .ignore)
    -> some View
}
