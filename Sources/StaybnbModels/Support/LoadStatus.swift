/// How far a screen has got with what it last asked for.
public enum LoadStatus: Hashable, Sendable {
  /// The answer is awaited. What was shown before is still there.
  case loading
  /// The answer is shown.
  case ready
  /// The answer came, and holds nothing.
  case empty
  /// There is no answer, for a reason that can be shown to the guest.
  case failed(String)
}
