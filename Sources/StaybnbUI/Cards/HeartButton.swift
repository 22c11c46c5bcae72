import StaybnbCore
import StaybnbModels
import SwiftUI

/// Saves a stay to the environment's wishlist. It is empty where there is none.
struct HeartButton: View {
  let listing: Listing
  @Environment(Wishlist.self) private var wishlist: Wishlist?

  var body: some View {
    if let wishlist {
      let isSaved = wishlist.contains(listing.id)
      CircleButton(
        title: wishlist.heartLabel(for: listing), symbol: isSaved ? "heart.fill" : "heart",
        color: isSaved ? Palette.accent : Palette.ink
      ) {
        wishlist.toggle(listing.id)
      }
      .sensoryFeedback(.selection, trigger: isSaved)
      .accessibilityIdentifier("heart")
    }
  }
}
