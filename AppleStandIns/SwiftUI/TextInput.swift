@MainActor @preconcurrency public struct TextField<Label: View>: View {
  public typealias Body = Never
  nonisolated public init(_ titleKey: LocalizedStringKey, text: Binding<String>) where Label == Text
  @_disfavoredOverload nonisolated public init(_ title: some StringProtocol, text: Binding<String>)
  where Label == Text
  nonisolated public init(_ titleKey: LocalizedStringKey, text: Binding<String>, prompt: Text?)
  where Label == Text
  @_disfavoredOverload nonisolated public init(
    _ title: some StringProtocol, text: Binding<String>, prompt: Text?) where Label == Text
  nonisolated public init(_ titleKey: LocalizedStringKey, text: Binding<String>, axis: Axis)
  where Label == Text
}

public protocol TextFieldStyle {}

public struct PlainTextFieldStyle: TextFieldStyle {}
extension TextFieldStyle where Self == PlainTextFieldStyle {
  public static var plain: PlainTextFieldStyle { get }
}

public struct SubmitLabel: Sendable {
  public static var search: SubmitLabel { get }
}

public struct SubmitTriggers: Sendable {
  public static var text: SubmitTriggers { get }
  public static var search: SubmitTriggers { get }
}

extension View {
  nonisolated public func textFieldStyle<S: TextFieldStyle>(_ style: S) -> some View
  nonisolated public func autocorrectionDisabled(_ disable: Bool = true) -> some View
  nonisolated public func submitLabel(_ submitLabel: SubmitLabel) -> some View
  nonisolated public func onSubmit(
    of triggers: SubmitTriggers = .text, _ action: @escaping () -> Void
  ) -> some View
}

#if os(iOS)
  public enum UIKeyboardType: Sendable {
    // swift-format-ignore: AlwaysUseLowerCamelCase
    case `default`, URL, numberPad, phonePad, emailAddress, decimalPad
  }

  public struct TextInputAutocapitalization: Sendable {
    public static var never: TextInputAutocapitalization { get }
  }

  public struct UITextContentType: Hashable, Sendable {
    public static let name: UITextContentType
    public static let emailAddress: UITextContentType
    public static let telephoneNumber: UITextContentType
  }

  extension View {
    nonisolated public func textContentType(_ textContentType: UITextContentType?) -> some View
    nonisolated public func keyboardType(_ type: UIKeyboardType) -> some View
    nonisolated public func textInputAutocapitalization(
      _ autocapitalization: TextInputAutocapitalization?
    ) -> some View
  }
#else
  public struct NSTextContentType: Hashable, Sendable {
    public static let name: NSTextContentType
    public static let emailAddress: NSTextContentType
    public static let telephoneNumber: NSTextContentType
  }

  extension View {
    nonisolated public func textContentType(_ textContentType: NSTextContentType?) -> some View
  }
#endif
