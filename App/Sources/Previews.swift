import StaybnbCore
import StaybnbModels
import StaybnbUI
import SwiftUI

// Previews are kept out of the package because their macro ships only with Xcode.

private let stays = Array(SampleCatalog(count: 400))

private struct MapPreview: View {
  @State private var selected: Listing.ID?

  var body: some View {
    ListingsMap(listings: stays, selected: $selected)
  }
}

#Preview("App") {
  StaybnbRootView()
}

#Preview("Map") {
  MapPreview()
}

#Preview("Pins") {
  HStack {
    PricePin(price: stays[0].pricePerNight)
    PricePin(price: stays[1].pricePerNight, isSelected: true)
  }
  .padding()
}

#Preview("Card") {
  ListingCard(listing: stays[0])
    .environment(Wishlist(name: "preview"))
    .padding()
}

#Preview("Card, dark with large text") {
  ListingCard(listing: stays[1])
    .padding()
    .dynamicTypeSize(.accessibility2)
    .preferredColorScheme(.dark)
}

#Preview("Booking") {
  BookingSheet(listing: stays[0])
}
