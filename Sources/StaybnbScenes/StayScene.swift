import StaybnbCore

/// An illustration of a stay, for when it has no photo: plain shapes that any renderer can draw.
///
/// The same arguments always give the same picture. The subject keeps to the middle of the canvas,
/// so it may be cropped to anything from 1:1 to 16:9. Shapes run over the edges: clip them.
package struct StayScene: Hashable, Sendable {
  /// The size of the canvas.
  package static let width = 800.0
  package static let height = 600.0

  /// The views of a stay: outside, living room, bedroom, kitchen or terrace, and the outlook.
  package static let galleryCount = 5

  /// What to draw, from back to front.
  package let shapes: [SceneShape]

  /// Draws view `index`, which wraps around the gallery. `colors` are hex strings that choose the
  /// paints; those that cannot be read are ignored.
  package init(category: StayCategory?, colors: [String], seed: UInt64, index: Int) {
    let look = Look(category: category, colors: colors, seed: seed, surroundings: Surroundings())
    self.init(look: look, seed: seed, index: index)
  }

  /// Draws view `index` of a listing, in the landscape that its words and latitude suggest.
  package init(listing: Listing, index: Int) {
    let seed = listing.id.high &* 31 &+ listing.id.low
    let look = Look(
      category: listing.category, colors: listing.photoColors, seed: seed,
      surroundings: Surroundings(of: listing))
    self.init(look: look, seed: seed, index: index)
  }

  private init(look: Look, seed: UInt64, index: Int) {
    let view = (index % Self.galleryCount + Self.galleryCount) % Self.galleryCount
    let painter = Painter(look: look, random: SeededRandom(seed: seed, stream: view))
    let isMirrored = painter.random.chance(0.5)
    painter.at(isMirrored ? Self.width : 0, 0, flip: isMirrored) {
      switch view {
      case 0: painter.exterior()
      case 1: painter.livingRoom()
      case 2: painter.bedroom()
      case 3 where look.dwelling.cooksIndoors && !look.dwelling.hasPool: painter.kitchen()
      case 3: painter.terrace()
      default: painter.outlook()
      }
    }
    shapes = painter.shapes
  }
}

extension Listing {
  /// How many pictures it has: its photos, or else its scenes.
  package var pictureCount: Int { photos.isEmpty ? StayScene.galleryCount : photos.count }
}
