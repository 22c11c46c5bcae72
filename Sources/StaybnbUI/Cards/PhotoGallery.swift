import StaybnbCore
import StaybnbModels
import SwiftUI

/// A stay's pictures, a page at a time, filling the room that it is given.
///
/// Where the environment holds a `Wishlist`, a heart saves the stay to it.
public struct PhotoGallery: View {
  private let listing: Listing
  private let pictures: [Gallery.Picture]

  /// Shows the listing's photos, or else its illustrated scenes.
  public init(listing: Listing) {
    self.init(listing: listing, gallery: Gallery(listing: listing))
  }

  init(listing: Listing, gallery: Gallery) {
    self.listing = listing
    pictures = gallery.pictures
  }

  /// The pictures, their dots and the heart.
  public var body: some View {
    PicturePages(listing: listing, pictures: pictures)
      .id(listing.id)
      .overlay(alignment: .topTrailing) { HeartButton(listing: listing).padding(4) }
  }
}

private struct PicturePages: View {
  let listing: Listing
  let pictures: [Gallery.Picture]
  @State private var index = 0

  var body: some View {
    Pager(pages: pictures, index: $index) { PhotoTile(listing: listing, picture: $0) }
      .overlay(alignment: .bottom) {
        if pictures.count > 1 { PageDots(count: pictures.count, index: index) }
      }
  }
}

/// Dots, or a count where there would be too many of them.
private struct PageDots: View {
  let count: Int
  let index: Int

  var body: some View {
    marks
      .padding(.horizontal, 7)
      .padding(.vertical, 5)
      .background(Color.black.opacity(0.3), in: Capsule())
      .padding(10)
      .motion(following: index)
      .allowsHitTesting(false)
      .accessibilityHidden(true)
  }

  @ViewBuilder private var marks: some View {
    if count > 8 {
      Text("\(index + 1) / \(count)").font(.caption).monospacedDigit().foregroundStyle(Color.white)
    } else {
      HStack(spacing: 5) {
        ForEach(0..<count, id: \.self) { dot(isCurrent: $0 == index) }
      }
    }
  }

  private func dot(isCurrent: Bool) -> some View {
    Capsule()
      .fill(Color.white.opacity(isCurrent ? 1 : 0.7))
      .frame(width: isCurrent ? 14 : 6, height: 6)
  }
}
