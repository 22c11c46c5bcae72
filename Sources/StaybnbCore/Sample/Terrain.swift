/// The kind of landscape that a sample stay is set in, and that a stay's scenes are drawn in.
package enum Terrain: CaseIterable, Sendable {
  case coast, lake, mountains, desert, hills, city
}
