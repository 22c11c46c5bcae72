/// A screen on a navigation path. It holds its model, so a screen keeps its state while it is open.
package enum Screen: Hashable, Sendable {
  case stay(DetailModel)
  case trip(TripModel)

  package static func == (left: Screen, right: Screen) -> Bool {
    left.identity == right.identity
  }

  package func hash(into hasher: inout Hasher) { hasher.combine(identity) }

  private var identity: ObjectIdentifier {
    switch self {
    case .stay(let model): ObjectIdentifier(model)
    case .trip(let model): ObjectIdentifier(model)
    }
  }
}
