/// Colours for sample stays, and for the scenes of any stay that has none of its own.
package enum Paints {
  /// Pairs that go together, written as in a listing's `photoColors`.
  package static let pairs = [
    ["#e2694f", "#2f8088"], ["#2a8c88", "#f0b04a"], ["#e9a83a", "#3d6499"], ["#3f6fb5", "#f09a76"],
    ["#5f9470", "#e58b62"], ["#d9667b", "#3e7f7a"], ["#7d6bb5", "#f2b85c"], ["#c4553f", "#e8b75e"],
    ["#3a9bbf", "#f27d68"], ["#35706a", "#e9a0a0"], ["#e88a4c", "#56799e"], ["#9e4f6b", "#e6b268"],
  ]
}
