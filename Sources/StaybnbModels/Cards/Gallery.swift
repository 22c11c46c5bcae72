import Foundation
import StaybnbCore
import StaybnbScenes

/// A stay's pictures: its photos, or else its scenes.
package struct Gallery: Hashable, Sendable {
  package struct Picture: Hashable, Sendable, Identifiable {
    /// Its place in the gallery, from 0.
    package let id: Int
    /// The photo, or nil where the scene is all there is.
    package let url: URL?
    /// The `StayScene` index to draw without a photo, while it loads or if it fails.
    package let sceneIndex: Int
    package let accessibilityLabel: String
  }

  /// Never empty.
  package let pictures: [Picture]

  /// Photos that are relative to a server are resolved against `server`.
  package init(listing: Listing, server: URL? = nil, limit: Int = .max) {
    let count = min(listing.pictureCount, max(1, limit))
    pictures = (0..<count).map { index in
      Picture(
        id: index, url: listing.photos.isEmpty ? nil : Self.resolve(listing.photos[index], server),
        sceneIndex: index % StayScene.galleryCount,
        accessibilityLabel: listing.pictureCaption(index, of: count))
    }
  }

  /// The picture that many steps from `id`, or nil beyond either end.
  package func picture(_ steps: Int, from id: Picture.ID?) -> Picture.ID? {
    let target = (id ?? 0) + steps
    return pictures.indices.contains(target) ? target : nil
  }

  private static func resolve(_ photo: URL, _ server: URL?) -> URL? {
    guard photo.scheme == nil else { return photo }
    return server.flatMap { URL(string: photo.relativeString, relativeTo: $0)?.absoluteURL }
  }
}
