import StaybnbCore
import StaybnbModels
import SwiftUI

/// One picture of a stay, cropped to fill the room that it is given.
///
/// An illustrated scene in the listing's `photoColors` stands in where there is no photo, while
/// the photo loads, and if it fails.
public struct PhotoTile: View {
  private let listing: Listing
  private let picture: Gallery.Picture

  /// Shows the picture at `index`, counted from 0, or the first where there is no such picture.
  public init(listing: Listing, index: Int = 0) {
    let pictures = Gallery(listing: listing).pictures
    self.init(listing: listing, picture: pictures.first { $0.id == index } ?? pictures[0])
  }

  init(listing: Listing, picture: Gallery.Picture) {
    self.listing = listing
    self.picture = picture
  }

  /// The photo or the scene.
  public var body: some View {
    Rectangle()
      .fill(Palette.sunken)
      .overlay { photo }
      .clipped()
      .contentShape(Rectangle())
      .accessibilityElement(children: .ignore)
      .accessibilityLabel(Text(picture.accessibilityLabel))
      .accessibilityAddTraits(.isImage)
  }

  @ViewBuilder private var photo: some View {
    if let url = picture.url {
      AsyncImage(url: url) { image in
        image.resizable().scaledToFill()
      } placeholder: {
        scene
      }
    } else {
      scene
    }
  }

  private var scene: some View {
    Canvas(renderer: SceneRenderer(listing: listing, index: picture.sceneIndex).draw)
  }
}
