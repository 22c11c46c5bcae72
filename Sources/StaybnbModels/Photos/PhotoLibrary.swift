import ClusteredMap
import Foundation
import StaybnbCore

/// A photo, at about the size at which it is shown.
package struct PhotoRequest: Hashable, Sendable {
  package let url: URL
  /// The most pixels on its longer side.
  package let side: Int

  /// For a tile that the photo fills, or nil where the tile has no room yet.
  ///
  /// An upright 4:3 photo must still cover the tile's width. The side is one of a few steps, so
  /// that resizing a window does not decode it at every size, and a photo gains little from more
  /// than two pixels a point.
  package init?(url: URL, width: Double, height: Double, displayScale: Double) {
    let needed = max(width, height) * min(2, displayScale) * 4 / 3
    guard needed >= 1 else { return nil }
    self.url = url
    side = [256, 512, 768, 1024, 1536].first { Double($0) >= needed } ?? 2048
  }

  /// What to download: a copy that fits, where a Staybnb server keeps the photo.
  package var download: URL {
    guard url.query == nil, let name = PhotoName(address: url.path) else { return url }
    return URL(string: name.address(covering: side), relativeTo: url)?.absoluteURL ?? url
  }
}

/// Decoded photos, kept in memory until the system wants it back.
@MainActor
package final class PhotoLibrary<Picture: Sendable> {
  /// Downloads and decodes. It throws a ``StayError`` that is `unavailable` where a retry may work.
  package typealias Fetch = @Sendable (PhotoRequest) async throws -> Picture

  private final class Entry {
    let picture: Picture
    init(_ picture: Picture) { self.picture = picture }
  }

  let sleep: Sleep
  private let fetch: Fetch
  private let memory = NSCache<NSString, Entry>()

  package init(sleep: @escaping Sleep = realSleep, fetch: @escaping Fetch) {
    self.sleep = sleep
    self.fetch = fetch
    memory.totalCostLimit = 120 << 20
  }

  func kept(_ request: PhotoRequest) -> Picture? { memory.object(forKey: key(request))?.picture }

  func picture(_ request: PhotoRequest) async throws -> Picture {
    if let picture = kept(request) { return picture }
    let picture = try await fetch(request)
    // Four bytes a pixel, at 4:3.
    memory.setObject(Entry(picture), forKey: key(request), cost: 3 * request.side * request.side)
    return picture
  }

  private func key(_ request: PhotoRequest) -> NSString {
    NSString(string: "\(request.side) \(request.url)")
  }
}
